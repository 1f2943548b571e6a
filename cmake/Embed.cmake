# Writes OUTPUT, a C++ file that holds each of FILES as little-endian 64-bit words, which keeps
# tensors aligned and compiles many times faster than bytes would.
set(arrays "")
set(entries "")
set(byte "(..)")
foreach(path IN LISTS FILES)
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER "file_${name}" symbol)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  math(EXPR padding "16 - ${size} % 8 * 2")
  string(REPEAT 0 ${padding} zeros)
  string(REPEAT ${byte} 8 word)
  string(REGEX REPLACE ${word} "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words "${hex}${zeros}")
  string(APPEND arrays "const std::uint64_t ${symbol}[] = {\n${words}};\n")
  string(APPEND entries
    "  if (name == \"${name}\") return {reinterpret_cast<const char*>(${symbol}), ${size}};\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"models/built_in.hpp\"\n#include <cstdint>\nnamespace {\n${arrays}}
std::string_view sayso::built_in_file([[maybe_unused]] std::string_view name) {\n${entries}  return {};\n}\n")
