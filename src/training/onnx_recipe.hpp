// Joins a recipe to a pretrained network's file.
#pragma once

#include <string>

#include "recipe.hpp"
#include "storage/tensors.hpp"

namespace sayso {

/// Gives each "onnx" scorer the normalisation of the network's family, and its front end the
/// family's preset, where the recipe has none. A wrong front end would fail silently, so this
/// throws if neither the file nor the recipe names the family, or if they disagree.
std::string fit_recipe_to_onnx(const std::string& recipe_text, const Bytes& network);

/// Adds what the recipe's "onnx" scorers load, if it has any.
void add_onnx_network(const Recipe& recipe, const Bytes& network, Tensors& tensors);

}  // namespace sayso
