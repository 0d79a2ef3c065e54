// The activity cycle diagram: circles for dead states, boxes for activities, a line style for each kind of entity.

#include <fmt/core.h>

#include <array>
#include <boost/pending/disjoint_sets.hpp>
#include <map>

#include "compiler/diagram/charts.h"
#include "compiler/diagram/remarks.h"

namespace qsc::diagram {
namespace {

// The counts share no factor, so twenty-eight kinds all differ; and neighbours differ in black and white too.
constexpr std::array lineStyles{"solid", "dashed", "dotted", "bold"};
constexpr std::array colours{"#0b62a4", "#c2410c", "#15803d", "#7e22ce", "#a16207", "#be185d", "#0f766e"};

class CycleDiagram {
 public:
  CycleDiagram(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot)
      : model_(survey.model),
        sources_(sources),
        dot_(dot),
        known_(survey.known),
        remarks_(model_, known_, sources),
        cycles_(model_.pools.size()) {
    // Every kind may pass through the outside, so that joins none of them.
    for (const model::Activity& activity : model_.activities) {
      for (const model::Flow& flow : activity.flows) {
        if (!model_.pools[flow.from].unlimited && !model_.pools[flow.to].unlimited)
          cycles_.union_set(flow.from, flow.to);
      }
    }
  }

  void draw() {
    for (const model::Activity& activity : model_.activities) {
      for (const model::Flow& flow : activity.flows) kindOf(flow);
    }
    for (std::size_t index = 0; index < model_.pools.size(); ++index) drawPool(index);
    for (std::size_t index = 0; index < model_.activities.size(); ++index) drawActivity(index);
  }

 private:
  /// Kinds are numbered as they are met.
  std::size_t kindIn(std::size_t pool) { return kinds_.emplace(cycles_.find_set(pool), kinds_.size()).first->second; }
  std::size_t kindOf(const model::Flow& flow) {
    return kindIn(model_.pools[flow.from].unlimited ? flow.to : flow.from);
  }

  [[nodiscard]] std::string amount(const model::Expression& expression) const {
    const auto value = known_.constant(expression);
    return value ? fmt::format("{}", *value) : std::string(sources_.text(expression.range));
  }

  void drawPool(std::size_t index) {
    const model::Pool& pool = model_.pools[index];
    const std::string id = fmt::format("p{}", index);
    if (pool.unlimited) return dot_.node(id, {pool.name, "ω"}, R"(shape=doublecircle margin=0.02 fillcolor="#f0f0f0")");
    const std::string content = amount(pool.content);
    dot_.node(id, {pool.name, content == "0" ? "" : content},
              fmt::format(R"(shape=circle margin=0.02 width=0.8 penwidth=1.5 color="{}")",
                          colours.at(kindIn(index) % colours.size())));
  }

  void drawActivity(std::size_t index) {
    const model::Activity& activity = model_.activities[index];
    const std::string id = fmt::format("a{}", index);
    const std::string priority = amount(activity.priority);
    dot_.node(
        id,
        {activity.name, std::string(sources_.text(activity.timeRange)), priority == "0" ? "" : "priority " + priority},
        R"(height=0.6 width=1.1 fillcolor="#fde3c0")");

    DotWriter::Label remarks;
    for (const model::Expression& condition : activity.conditions) {
      remarks.push_back(fmt::format("when {}", sources_.text(condition.range)));
    }
    for (const model::Expression& condition : activity.conditions) remarks_.addFor(condition, remarks);
    remarks_.addFor(activity.time, remarks);
    dot_.note(id, remarks);
    for (const model::Flow& flow : activity.flows) drawFlow(id, flow);
  }

  void drawFlow(const std::string& activity, const model::Flow& flow) {
    const std::size_t kind = kindOf(flow);
    const std::string style = fmt::format(R"(style={} color="{}" fontcolor="{}" penwidth={})",
                                          lineStyles.at(kind % lineStyles.size()), colours.at(kind % colours.size()),
                                          colours.at(kind % colours.size()), kind % lineStyles.size() == 3 ? 2.8 : 1.5);
    const std::string take = amount(flow.take);
    const std::string give = amount(flow.give);
    const bool oneForOne = take == "1" && give == "1";
    if (take != "0") dot_.edge(fmt::format("p{}", flow.from), activity, oneForOne ? "" : "−" + take, style);
    if (give != "0") dot_.edge(activity, fmt::format("p{}", flow.to), oneForOne ? "" : "+" + give, style);
  }

  const model::Model& model_;
  const SourceSet& sources_;
  DotWriter& dot_;
  const analysis::KnownValues& known_;
  Remarks remarks_;
  boost::disjoint_sets_with_storage<> cycles_;
  std::map<std::size_t, std::size_t> kinds_;
};

}  // namespace

void drawCycles(const analysis::Survey& survey, const SourceSet& sources, DotWriter& dot) {
  CycleDiagram(survey, sources, dot).draw();
}

}  // namespace qsc::diagram
