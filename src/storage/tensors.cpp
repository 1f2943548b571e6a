#include "storage/tensors.hpp"

#include <array>
#include <cstring>

#include "json.hpp"
#include "kernels/dense.hpp"

namespace sayso {
namespace {

struct TypeInfo {
  const char* name;
  std::size_t size;
};
constexpr std::array<TypeInfo, 5> kTypes = {
    {{"F32", 4}, {"U32", 4}, {"I16", 2}, {"I8", 1}, {"U8", 1}}};
constexpr std::size_t kMaxHeader = 1 << 20;
constexpr const char* kMetadata = "__metadata__";

const TypeInfo& info(ElementType type) { return kTypes[static_cast<std::size_t>(type)]; }

[[noreturn]] void bad_tensor(const std::string& name, const char* fault) {
  throw Error(Status::damaged_data, "the tensor \"" + name + "\" " + fault);
}

Tensor read_entry(const std::string& name, const Json& entry, const SharedBytes& body) {
  const auto type = std::find_if(kTypes.begin(), kTypes.end(), [&](const TypeInfo& candidate) {
    return entry.at("dtype").get_ref<const std::string&>() == candidate.name;
  });
  if (type == kTypes.end()) bad_tensor(name, "is of an unknown type");
  const auto pair = [&](const char* key) {
    const Json& values = entry.at(key);
    if (values.size() != 2 || !values.at(0).is_number_unsigned() ||
        !values.at(1).is_number_unsigned()) {
      bad_tensor(name, "does not have two dimensions and two offsets");
    }
    return std::pair<std::uint64_t, std::uint64_t>(values[0], values[1]);
  };
  const auto [rows, cols] = pair("shape");
  const auto [first, last] = pair("data_offsets");
  const std::uint64_t most = std::max<std::uint64_t>(body.size, 1 << 20);
  if (first > last || last > body.size || first % type->size != 0 || rows > most ||
      cols > most / std::max<std::uint64_t>(rows, 1) || rows * cols * type->size != last - first) {
    bad_tensor(name, "does not fit its place");
  }
  return {static_cast<ElementType>(type - kTypes.begin()), static_cast<std::size_t>(rows),
          static_cast<std::size_t>(cols), body.part(first, last - first)};
}

}  // namespace

SharedBytes::SharedBytes(Bytes bytes) : size(bytes.size()) {
  const auto owner = std::make_shared<const Bytes>(std::move(bytes));
  data = {owner, owner->data()};
}

SharedBytes::SharedBytes(const void* bytes, std::size_t count) {
  Bytes copy(count);
  if (count != 0) std::memcpy(copy.data(), bytes, count);
  *this = SharedBytes(std::move(copy));
}

SharedBytes SharedBytes::borrow(std::string_view bytes) {
  SharedBytes borrowed;
  borrowed.data = {std::shared_ptr<void>(), reinterpret_cast<const std::uint8_t*>(bytes.data())};
  borrowed.size = bytes.size();
  return borrowed;
}

Bytes SharedBytes::copy() const {
  Bytes bytes(size);
  std::copy_n(data.get(), size, bytes.data());
  return bytes;
}

SharedBytes SharedBytes::part(std::size_t first, std::size_t count) const {
  SharedBytes result;
  result.data = {data, data.get() + first};
  result.size = count;
  return result;
}

const std::string& Tensors::text(const std::string& key) const {
  const auto found = metadata.find(key);
  if (found == metadata.end())
    throw Error(Status::damaged_data, "the header lacks \"" + key + "\"");
  return found->second;
}

const Tensor& Tensors::get(const std::string& name, ElementType type, std::size_t rows,
                           std::size_t cols) const {
  const auto found = tensors.find(name);
  if (found == tensors.end()) bad_tensor(name, "is missing");
  const Tensor& tensor = found->second;
  if (tensor.type != type || (rows != kAnySize && rows != tensor.rows) ||
      (cols != kAnySize && cols != tensor.cols)) {
    bad_tensor(name, "has the wrong type or shape");
  }
  return tensor;
}

MatrixView Tensors::matrix(const std::string& name, std::size_t rows, std::size_t cols) const {
  const Tensor& tensor = get(name, ElementType::f32, rows, cols);
  if (!(kernels::max_magnitude(tensor.as<float>(), tensor.rows * tensor.cols) <= 1e15F)) {
    bad_tensor(name, "holds values that are not usable numbers");
  }
  return {tensor.as<float>(), tensor.rows, tensor.cols, tensor.cols};
}

void Tensors::put(const std::string& name, MatrixView matrix) {
  put(name, ElementType::f32, matrix.rows, matrix.cols, Matrix(matrix).data());
}

void Tensors::put(const std::string& name, ElementType type, std::size_t rows, std::size_t cols,
                  const void* values) {
  tensors[name] = {type, rows, cols, SharedBytes(values, rows * cols * info(type).size)};
}

void Tensors::take(const Tensors& other, std::string_view prefix) {
  for (const auto& [name, tensor] : other.tensors) {
    if (name.compare(0, prefix.size(), prefix) == 0) tensors[name] = tensor;
  }
}

Bytes write_safetensors(const Tensors& tensors) {
  std::vector<const std::pair<const std::string, Tensor>*> order;
  for (const auto& entry : tensors.tensors) order.push_back(&entry);
  std::stable_sort(order.begin(), order.end(),
                   [](auto a, auto b) { return a->second.type < b->second.type; });
  // Json's own constructor from a list of keys leaks if an allocation fails; object_t's does not.
  Json header = Json::object_t{{kMetadata, tensors.metadata}};
  std::size_t body_size = 0;
  for (const auto* entry : order) {
    const Tensor& tensor = entry->second;
    header[entry->first] =
        Json::object_t{{"dtype", info(tensor.type).name},
                       {"shape", {tensor.rows, tensor.cols}},
                       {"data_offsets", {body_size, body_size + tensor.bytes.size}}};
    body_size += tensor.bytes.size;
  }
  std::string text = header.dump();
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const std::uint64_t header_size = text.size();
  Bytes bytes(8 + text.size() + body_size);
  std::memcpy(bytes.data(), &header_size, 8);
  std::uint8_t* next = std::copy(text.begin(), text.end(), bytes.data() + 8);
  for (const auto* entry : order) {
    next = std::copy_n(entry->second.bytes.data.get(), entry->second.bytes.size, next);
  }
  return bytes;
}

Tensors read_safetensors(const SharedBytes& bytes,
                         const std::function<void(const Tensors&)>& check_metadata) {
  std::uint64_t header_size = kAnySize;
  if (bytes.size >= 8) std::memcpy(&header_size, bytes.data.get(), 8);
  require(header_size <= kMaxHeader && header_size % 8 == 0 && 8 + header_size <= bytes.size,
          "the data does not begin with a safetensors header", Status::damaged_data);
  const Json header = parse_json(bytes.text().substr(8, header_size), Status::damaged_data);
  const SharedBytes body = bytes.part(8 + header_size, bytes.size - 8 - header_size);
  Tensors result;
  try {
    if (header.contains(kMetadata)) header.at(kMetadata).get_to(result.metadata);
    if (check_metadata) check_metadata(result);
    for (const auto& [name, entry] : header.get_ref<const Json::object_t&>()) {
      if (name != kMetadata) result.tensors[name] = read_entry(name, entry, body);
    }
  } catch (const Json::exception&) {
    throw Error(Status::damaged_data, "the safetensors header is malformed");
  }
  return result;
}

}  // namespace sayso
