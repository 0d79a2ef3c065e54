#include "compiler/lower/unit.h"

#include <fmt/core.h>

namespace qsc::lower {

using ir::Purpose;
using ir::Type;

Unit::Unit(ir::Module& code, const model::Model& checked, const plan::Plan& planned)
    : module(code), model(checked), plan(planned), entries(failuresEntry(checked.failures.size())), sites(1) {
  const ir::Signature ofRun{Type::Void, {Type::Pointer}};
  commands = module.declare("all.commands", ofRun, Purpose::Cold);
  prime = module.declare("all.primes", ofRun, Purpose::Cold);
  move = module.declare("move", ofRun, Purpose::Cold);
  for (const model::Block& block : model.blocks) sites.push_back(block.range);
  for (const model::Procedure& procedure : model.procedures) {
    ir::Signature signature{Type::Real, {Type::Pointer, Type::Pointer}};
    signature.parameters.resize(2 + procedure.parameters, Type::Real);
    procedures.push_back(
        module.declare("procedure." + procedure.name, signature, procedure.experiment ? Purpose::Cold : Purpose::Hot));
  }
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    const auto* source = model.block(number).as<model::block::Generate>();
    if (source == nullptr || !plan.hasChangingRate(*source)) continue;
    forEachPart(source->interval, [&](const model::Expression& part) {
      if (part.kind == model::Expression::Kind::Variable && plan.reads.changes(part.id))
        streamsByName.emplace(part.id, number);
    });
  }
  for (const model::Points& each : model.points) points.push_back({module.numbers(each.x), module.numbers(each.y)});
}

void Unit::declareMoves(Purpose purpose) {
  const std::string prefix = purpose == Purpose::Move ? "" : "watched.";
  const ir::Signature move{Type::Void, {Type::Pointer, Type::Pointer}};
  for (std::int32_t number = 1; number < std::ssize(entries); ++number) {
    const bool isBlock = number <= model.blockCount();
    if (isBlock && !plan.blocks[number].entry) continue;
    const std::string what = isBlock ? model.block(number).type : "system";
    entries[number] = module.declare(fmt::format("{}block.{}.{}", prefix, number, what), move, purpose);
  }
  entryTable = module.table(entries);
  if (purpose == Purpose::Move) fastEntryTable = entryTable;
  dispatchesInline = purpose == Purpose::Move && plan.dispatchesInline;
  dispatcher = module.declare(prefix + "dispatch", move, purpose);
}

std::int32_t Unit::site(Range range) {
  const auto [found, fresh] = siteIds_.try_emplace({range.begin, range.end}, static_cast<std::int32_t>(sites.size()));
  if (fresh) sites.push_back(range);
  return found->second;
}

}  // namespace qsc::lower
