#include "runtime/experiment/folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <functional>
#include <limits>
#include <random>

#include "runtime/experiment/errors.h"
#include "runtime/report/json.h"

namespace qsc::experiment {
namespace {

namespace fs = std::filesystem;
using report::Json;

constexpr const char* formatName = "qsc-results/1";

/// A line is not what the format says.
struct Damaged : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::int64_t wholeIn(const Json& json, std::int64_t least, std::int64_t most) {
  if (!json.is_number_integer() || json.get<std::int64_t>() < least || json.get<std::int64_t>() > most) {
    throw Damaged("a count is out of range");
  }
  return json.get<std::int64_t>();
}

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

/// By the name of the option. The count of replications and the limits are not here, since they change no sample.
Json optionsOf(const Plan& plan) {
  Json sweeps = Json::array();
  for (const Sweep& sweep : plan.sweeps) sweeps.push_back({{"name", sweep.name}, {"values", sweep.values}});
  Json precision;
  if (const auto& wanted = plan.precision) {
    precision = {{"metric", wanted->metric}, {"target", wanted->target}, {"relative", wanted->relative}};
  }
  return {{"rng", generatorName(plan.run.generator)},
          {"seed", orNull(plan.run.seed)},
          {"start", orNull(plan.run.start)},
          {"run", orNull(plan.run.run)},
          {"warmup", plan.autoWarmup ? Json("auto") : Json(plan.run.warmup)},
          {"set", plan.run.settings},
          {"dt", plan.run.dt},
          {"percentiles", plan.run.percentiles},
          {"sweep", std::move(sweeps)},
          {"precision", std::move(precision)},
          {"metric", plan.run.listNames ? "names" : "any"}};
}

Plan planOf(const Json& options) {
  Plan plan;
  runtime::RunOptions& run = plan.run;
  for (const auto generator : {abi::Generator::World, abi::Generator::H}) {
    if (options.at("rng") == generatorName(generator)) run.generator = generator;
  }
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  if (options.at("seed").is_number_integer()) run.seed = options.at("seed").get<std::uint64_t>();
  if (!options.at("start").is_null()) run.start = wholeIn(options.at("start"), 1, largest);
  if (!options.at("run").is_null()) run.run = options.at("run").get<double>();
  plan.autoWarmup = options.at("warmup") == "auto";
  if (!plan.autoWarmup) run.warmup = options.at("warmup").get<double>();
  options.at("set").get_to(run.settings);
  options.at("dt").get_to(run.dt);
  options.at("percentiles").get_to(run.percentiles);
  run.listNames = options.at("metric") == "names";
  std::size_t scenarios = 1;
  for (const Json& sweep : options.at("sweep")) {
    plan.sweeps.push_back({sweep.at("name").get<std::string>(), sweep.at("values").get<std::vector<double>>()});
    scenarios *= plan.sweeps.back().values.size();
    if (scenarios == 0 || scenarios > mostScenarios) throw Damaged("the sweeps are out of range");
  }
  if (const Json& precision = options.at("precision"); !precision.is_null()) {
    plan.precision = {precision.at("metric").get<std::string>(), precision.at("target").get<double>(),
                      precision.at("relative").get<bool>()};
  }
  if (run.dt <= 0 || run.warmup < 0 || run.run.value_or(0) < 0) throw Damaged("a time is out of range");
  return plan;
}

Json toJson(const PartHeader& header) {
  Json pilots;
  if (header.warmup) pilots = {{"warmup", header.warmup->time}, {"unsettled", header.warmup->unsettled}};
  return {{"format", formatName},
          {"model", runtime::modelDescription().fingerprints.front()},
          {"options", optionsOf(header.plan)},
          {"replications", header.plan.replications},
          {"shards", header.shards},
          {"max_memory", header.plan.run.maxMemory},
          {"max_steps", header.plan.run.maxSteps},
          {"pilots", std::move(pilots)}};
}

PartHeader headerOf(const Json& json, const fs::path& path) {
  if (json.at("format") != formatName) {
    throw FileError(fmt::format("`{}` is in the format `{}`, and this program reads `{}`", path.string(),
                                json.at("format").get<std::string>(), formatName));
  }
  if (std::ranges::count(runtime::modelDescription().fingerprints, json.at("model").get<std::string>()) == 0) {
    throw FileError(fmt::format("`{}` holds results of another model, or of another version of this one",
                                path.parent_path().string()));
  }
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  PartHeader header{.plan = planOf(json.at("options")),
                    .shards = wholeIn(json.at("shards"), 1, std::numeric_limits<std::int32_t>::max())};
  header.plan.replications = wholeIn(json.at("replications"), 1, mostReplications);
  header.plan.run.maxMemory = wholeIn(json.at("max_memory"), 1, largest);
  header.plan.run.maxSteps = wholeIn(json.at("max_steps"), 1, largest);
  if (header.plan.autoWarmup) {
    Warmup& warmup = header.warmup.emplace(Warmup{.time = json.at("pilots").at("warmup").get<double>()});
    if (warmup.time < 0) throw Damaged("a time is out of range");
    for (const Json& index : json.at("pilots").at("unsettled")) {
      warmup.unsettled.push_back(wholeIn(index, 0, scenarioCount(header.plan) - 1));
    }
    header.plan.run.warmup = warmup.time;
  }
  return header;
}

/// The format nests six deep at most. Much deeper nesting would overflow the stack when a value is copied.
Json parseLine(std::string_view line) {
  return Json::parse(line, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 8) throw Damaged("it nests too deeply");
    return true;
  });
}

}  // namespace

PartWriter::PartWriter(fs::path folder, const PartHeader& header)
    : path_(std::move(folder)), pending_(report::dump(toJson(header)) + '\n'), scenarios_(scenarioCount(header.plan)) {
  std::random_device random;
  path_ /= fmt::format("part-{:08x}{:08x}.jsonl", random(), random());
}

PartWriter::~PartWriter() {
  if (descriptor_ >= 0) close(descriptor_);
}

void PartWriter::write(std::int64_t job, const Sample& sample) {
  Json record = {{"replication", job / scenarios_ + 1}, {"scenario", job % scenarios_}};
  if (sample.state == Sample::State::Failed) {
    record["error"] = sample.error;
  } else {
    if (std::exchange(layout_, sample.layout) != sample.layout) {
      Json& figures = record["figures"] = Json::array();
      for (const auto& [section, name, field] : *layout_) figures.push_back(Json::array({section, name, field}));
    }
    Json& values = record["values"] = Json::array();
    for (const double value : sample.values) values.push_back(report::jsonNumber(value));
  }
  pending_ += report::dump(record) + '\n';

  const auto fail = [&] {
    const int errorNumber = errno;
    throw FileError(fmt::format("cannot write `{}`", path_.string()), errorNumber);
  };
  if (descriptor_ < 0) descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor_ < 0) fail();
  while (!pending_.empty()) {
    const ssize_t written = ::write(descriptor_, pending_.data(), pending_.size());
    if (written < 0) fail();
    pending_.erase(0, written);
  }
}

class PartReader {
 public:
  explicit PartReader(fs::path path) : path_(std::move(path)) {}

  /// Empty if the writer was killed before it had finished one.
  std::optional<PartHeader> readHeader() {
    std::optional<PartHeader> header;
    readLine([&](const Json& json) { header = headerOf(json, path_); });
    if (header) scenarios_ = scenarioCount(header->plan);
    return header;
  }

  /// Moves to the next sample, if there is one.
  bool advance() {
    return readLine([&](const Json& record) {
      const std::int64_t next = (wholeIn(record.at("replication"), 1, mostReplications) - 1) * scenarios_ +
                                wholeIn(record.at("scenario"), 0, scenarios_ - 1);
      if (next <= job) throw Damaged("it is out of order");
      job = next;
      sample = record.contains("error")
                   ? Sample{.state = Sample::State::Failed, .error = record.at("error").get<std::string>()}
                   : finishedSample(record);
    });
  }

  std::int64_t job = -1;
  Sample sample;

 private:
  Sample finishedSample(const Json& record) {
    if (record.contains("figures")) {
      Layout layout;
      for (const Json& keys : record.at("figures")) {
        layout.push_back({keys.at(0).get<std::string>(), keys.at(1).get<std::string>(), keys.at(2).get<std::string>()});
      }
      layout_ = std::make_shared<const Layout>(std::move(layout));
    }
    Sample finished{.state = Sample::State::Done, .layout = layout_};
    for (const Json& value : record.at("values")) {
      finished.values.push_back(value.is_null() ? std::numeric_limits<double>::quiet_NaN() : value.get<double>());
    }
    if (!layout_ || layout_->size() != finished.values.size()) throw Damaged("its values do not match its figures");
    return finished;
  }

  /// A last line with no end was being written when its process was killed, and does not count.
  bool readLine(const std::function<void(const Json&)>& use) {
    std::size_t end = buffer_.find('\n', next_);
    while (end == std::string::npos) {
      buffer_.erase(0, std::exchange(next_, 0));
      const std::size_t searched = buffer_.size();
      if (!refill()) return false;
      end = buffer_.find('\n', searched);
    }
    const std::string_view line = std::string_view(buffer_).substr(next_, end - next_);
    next_ = end + 1;
    ++lineNumber_;
    const auto damaged = [&](std::string_view why) {
      return FileError(fmt::format("line {} of `{}` is damaged: {}; delete the file and run the experiment again",
                                   lineNumber_, path_.string(), why));
    };
    try {
      use(parseLine(line));
    } catch (const Json::exception&) {
      throw damaged(fmt::format("it is not a record of {}", formatName));
    } catch (const Damaged& error) {
      throw damaged(error.what());
    }
    return true;
  }

  bool refill() {
    constexpr std::streamsize pieceSize = 16384;
    std::string piece(pieceSize, '\0');
    std::ifstream file(path_, std::ios::binary);
    file.seekg(offset_).read(piece.data(), pieceSize);
    if (!file.is_open() || file.bad()) {
      const int errorNumber = errno;
      throw FileError(fmt::format("cannot read `{}`", path_.string()), errorNumber);
    }
    buffer_.append(piece, 0, file.gcount());
    offset_ += file.gcount();
    return file.gcount() > 0;
  }

  fs::path path_;
  std::streamoff offset_ = 0;
  std::string buffer_;
  std::size_t next_ = 0;
  std::int64_t lineNumber_ = 0;
  std::int64_t scenarios_ = 1;
  std::shared_ptr<const Layout> layout_;
};

FolderReader::FolderReader(const fs::path& folder) : folder_(folder) {
  std::error_code error;
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("part-") && name.ends_with(".jsonl") && entry.is_regular_file()) paths.push_back(entry.path());
  }
  if (error) throw FileError(fmt::format("cannot read the folder `{}`", folder.string()), error.value());
  std::ranges::sort(paths);

  for (const fs::path& path : paths) {
    auto part = std::make_unique<PartReader>(path);
    std::optional<PartHeader> header = part->readHeader();
    if (!header) continue;
    requireSameOptions(header->plan);
    if (!header_ || header->plan.replications > header_->plan.replications) header_ = std::move(header);
    if (part->advance()) parts_.push_back(std::move(part));
  }
  std::ranges::make_heap(parts_, std::greater{}, &PartReader::job);
}

FolderReader::~FolderReader() = default;

void FolderReader::requireSameOptions(const Plan& plan) const {
  if (!header_) return;
  const Json kept = optionsOf(header_->plan);
  const Json wanted = optionsOf(plan);
  const auto shown = [](const Json& value) { return value.is_null() ? "none" : report::dump(value); };
  for (const auto& [option, value] : kept.items()) {
    if (value == wanted.at(option)) continue;
    throw FileError(fmt::format("`{}` holds results for other options: --{} is {} there, not {}", folder_.string(),
                                option, shown(value), shown(wanted.at(option))));
  }
}

std::optional<std::int64_t> FolderReader::nextJob() const {
  return parts_.empty() ? std::nullopt : std::optional(parts_.front()->job);
}

Sample FolderReader::take() {
  Sample taken;
  for (const auto job = nextJob(); nextJob() == job;) {
    std::ranges::pop_heap(parts_, std::greater{}, &PartReader::job);
    if (taken.state != Sample::State::Done) taken = std::move(parts_.back()->sample);
    if (parts_.back()->advance()) {
      std::ranges::push_heap(parts_, std::greater{}, &PartReader::job);
    } else {
      parts_.pop_back();
    }
  }
  return taken;
}

void prepareFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  if (error) throw FileError(fmt::format("cannot write in the folder `{}`", folder.string()), error.value());
}

}  // namespace qsc::experiment
