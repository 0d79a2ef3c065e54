#include "runtime/experiment/plan.h"

#include <fmt/format.h>

namespace qsc::experiment {

std::int64_t scenarioCount(const Plan& plan) {
  std::int64_t count = 1;
  for (const Sweep& sweep : plan.sweeps) count *= std::ssize(sweep.values);
  return count;
}

std::vector<Scenario> scenariosOf(const Plan& plan) {
  const auto count = static_cast<std::size_t>(scenarioCount(plan));
  std::vector<Scenario> scenarios(count, {.settings = plan.run.settings});
  for (std::size_t index = 0; index < count; ++index) {
    std::size_t stride = count;
    for (const Sweep& sweep : plan.sweeps) {
      stride /= sweep.values.size();
      const std::size_t step = index / stride % sweep.values.size();
      scenarios[index].settings[sweep.name] = sweep.values[step];
      if (step > 0) scenarios[index].baseline = index - stride;
    }
  }
  return scenarios;
}

std::string scenarioName(const Plan& plan, const Scenario& scenario) {
  std::string name;
  for (const Sweep& sweep : plan.sweeps) {
    name += fmt::format("{}{}={}", name.empty() ? "" : " ", sweep.name, scenario.settings.at(sweep.name));
  }
  return name;
}

const char* generatorName(abi::Generator generator) {
  switch (generator) {
    case abi::Generator::World: return "world";
    case abi::Generator::H: return "h";
    case abi::Generator::Native: break;
  }
  return "native";
}

const char* engineName(abi::Engine engine) {
  switch (engine) {
    case abi::Engine::Sequential: return "sequential";
    case abi::Engine::Step: return "step";
    case abi::Engine::Event: break;
  }
  return "event";
}

}  // namespace qsc::experiment
