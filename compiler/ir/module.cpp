#include "compiler/ir/module.h"

namespace qsc::ir {

Value Module::declare(std::string name, Signature signature, Purpose purpose) {
  functions.push_back({std::move(name), std::move(signature), purpose});
  return {Value::Kind::Function, Type::Pointer, functions.size() - 1};
}

Value Module::add(Global global) {
  globals.push_back(std::move(global));
  return {Value::Kind::Global, Type::Pointer, globals.size() - 1};
}

Value Module::numbers(std::span<const double> values) { return add({{}, {Reals(values.begin(), values.end())}}); }

Value Module::wholeNumbers(std::span<const std::int64_t> values) {
  return add({{}, {Counts(values.begin(), values.end())}});
}

Value Module::table(std::span<const Value> addresses) {
  return add({{}, {Addresses(addresses.begin(), addresses.end())}});
}

}  // namespace qsc::ir
