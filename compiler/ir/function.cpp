#include "compiler/ir/function.h"

namespace qsc::ir {
namespace {

struct TargetFinder {
  std::vector<Label> operator()(const Unreachable& /*exit*/) const { return {}; }
  std::vector<Label> operator()(const Jump& jump) const { return {jump.target}; }
  std::vector<Label> operator()(const Branch& branch) const { return {branch.ifTrue, branch.ifFalse}; }
  std::vector<Label> operator()(const Switch& choice) const { return choice.targets; }
  std::vector<Label> operator()(const Return& /*exit*/) const { return {}; }
  std::vector<Label> operator()(const Continue& /*exit*/) const { return {}; }
};

}  // namespace

std::vector<Label> targetsOf(const Exit& exit) { return std::visit(TargetFinder{}, exit); }

}  // namespace qsc::ir
