// Reads one JSON object of a recipe, so that every fault names its key.
#pragma once

#include <initializer_list>
#include <optional>
#include <set>

#include "json.hpp"

namespace sayso {

class Section {
 public:
  Section(const Json& json, std::string path) : json_(json), path_(std::move(path)) {
    if (!json_.is_object()) fail("", "must be an object, in braces");
  }

  const Json& json() const { return json_; }
  bool has(const std::string& key) const { return json_.contains(key); }

  [[noreturn]] void fail(const std::string& key, const std::string& fault) const {
    const std::string where = path_to(key);
    throw Error(Status::invalid_recipe,
                (where.empty() ? "the recipe " : "the recipe's \"" + where + "\" ") + fault);
  }

  /// An absent section reads as an empty one.
  Section section(const std::string& key) {
    static const Json empty = Json::object();
    const Json* value = find(key);
    return {value != nullptr ? *value : empty, path_to(key)};
  }

  /// Each of these leaves `value` as it is if the key is absent.
  void read(const std::string& key, bool& value) {
    read_as(key, value, &Json::is_boolean, "must be true or false");
  }
  void read(const std::string& key, std::string& value) {
    read_as(key, value, &Json::is_string, "must be text, in quotes");
  }
  template <class Number>
  void read(const std::string& key, Number& value, double least = -1e9, double most = 1e9) {
    auto number = static_cast<double>(value);
    read_as(key, number, &Json::is_number, "must be a number, without quotes");
    if (!has(key)) return;
    if (!(number >= least && number <= most)) {
      fail(key, "must be from " + plain(least) + " to " + plain(most));
    }
    value = static_cast<Number>(number);
    if (static_cast<double>(value) != number) fail(key, "must be a whole number");
  }

  /// The place among `names` of the key's text, as `value`'s type.
  template <class Choice>
  void choose(const std::string& key, Choice& value, const std::vector<std::string>& names) {
    std::string text;
    read(key, text);
    if (!has(key)) return;
    const auto found = std::find(names.begin(), names.end(), text);
    if (found == names.end()) fail(key, "is \"" + text + "\"; it can be " + listed(names));
    value = static_cast<Choice>(found - names.begin());
  }

  void allow(const std::string& key) { known_.insert(key); }
  /// Fails on any key that nothing has asked for.
  void finish() const {
    for (const auto& item : json_.items()) {
      if (known_.count(item.key()) == 0)
        fail(item.key(), "is not a key; the keys there are " + listed(known_));
    }
  }

 private:
  template <class Names>
  static std::string listed(const Names& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + name;
    return text;
  }
  static std::string plain(double number) {
    const auto whole = static_cast<std::int64_t>(number);
    return (static_cast<double>(whole) == number ? Json(whole) : Json(number)).dump();
  }
  std::string path_to(const std::string& key) const {
    return path_.empty() || key.empty() ? path_ + key : path_ + "." + key;
  }
  const Json* find(const std::string& key) {
    known_.insert(key);
    const auto found = json_.find(key);
    return found == json_.end() ? nullptr : &*found;
  }
  template <class Value>
  void read_as(const std::string& key, Value& value, bool (Json::*is)() const, const char* fault) {
    const Json* found = find(key);
    if (found == nullptr) return;
    if (!(found->*is)()) fail(key, fault);
    value = found->get<Value>();
  }

  const Json& json_;
  std::string path_;
  std::set<std::string> known_;
};

}  // namespace sayso
