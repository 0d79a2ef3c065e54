#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "compiler/analysis/unfolding.h"
#include "support/unicode.h"
#include "tests/unit/model/checked.h"
#include "tests/unit/model/samples.h"

namespace qsc::analysis {
namespace {

using model::around;
using ::testing::ElementsAre;

struct Surveyed : model::Checked {
  explicit Surveyed(const std::string& text) : Checked(text), survey(sound()) {}

  /// Each edge as its destination's label and, if that is known, its share.
  [[nodiscard]] std::vector<std::string> edgesOf(std::int32_t block) const {
    std::vector<std::string> edges;
    for (const Edge& edge : survey.graph[block].edges) {
      const std::string& label = model.block(edge.to).label;
      edges.push_back(std::isnan(edge.share) ? label : fmt::format("{} {:g}", label, edge.share));
    }
    return edges;
  }

  Survey survey;
};

std::vector<std::string> edgesOf(const std::string& line) { return Surveyed(around(line)).edgesOf(2); }

TEST(FlowGraph, LeadsWhereTheManualSays) {
  for (const model::Sample& sample : model::samples) {
    const Surveyed surveyed(around(sample.line));
    std::string labels;
    for (const Edge& edge : surveyed.survey.graph[2].edges)
      labels += (labels.empty() ? "" : " ") + surveyed.model.block(edge.to).label;
    EXPECT_EQ(labels, unicode::upperCase(sample.leadsTo)) << sample.line;
  }
}

TEST(FlowGraph, KnowsTheSharesThatChanceDecides) {
  EXPECT_THAT(edgesOf("TRANSFER .25,,Away"), ElementsAre("NEXT 0.75", "AWAY 0.25"));
  EXPECT_THAT(edgesOf("TRANSFER 100,,Away"), ElementsAre("NEXT 0.9", "AWAY 0.1"));
  EXPECT_THAT(edgesOf("TRANSFER PICK,Away,Last"), ElementsAre("AWAY 0.5", "LAST 0.5"));
  EXPECT_THAT(edgesOf("SPLIT 3,Away"), ElementsAre("NEXT 1", "AWAY 3"));
  EXPECT_THAT(edgesOf("TEST L 1,2,Away"), ElementsAre("NEXT 1", "AWAY 0"));
  EXPECT_THAT(edgesOf("TEST L Q$Line,2,Away"), ElementsAre("NEXT", "AWAY"));
  EXPECT_THAT(edgesOf("SEIZE Desk"), ElementsAre("NEXT 1"));
  EXPECT_THAT(Surveyed("Way FUNCTION RN1,D2\n.2,Away/1,Last\n" + around("TRANSFER FN,Way")).edgesOf(2),
              ElementsAre("AWAY 0.2", "LAST 0.8"));
}

TEST(FlowGraph, JoinsALinkToWhereItsUnlinkSends) {
  const Surveyed surveyed(
      " GENERATE 1\n LINK Line,FIFO\nServe TERMINATE 1\n GENERATE 2\n UNLINK Line,Serve,1\nDone TERMINATE\n START 1\n");
  const FlowGraph& graph = surveyed.survey.graph;
  ASSERT_THAT(surveyed.edgesOf(2), ElementsAre("SERVE"));
  EXPECT_EQ(graph[2].edges[0].kind, Edge::Kind::Resume);
  EXPECT_FALSE(graph[5].edges[1].leavesBlock());
  EXPECT_EQ(graph[3].waysIn, 1);
}

TEST(FlowGraph, KnowsWhenItHasLostTrack) {
  const Surveyed plain(around("TRANSFER ,Away"));
  EXPECT_TRUE(plain.survey.graph.complete());
  EXPECT_FALSE(plain.survey.graph[3].reached);
  EXPECT_FALSE(Surveyed(around("TRANSFER ,X$Way")).survey.graph.complete());
  EXPECT_FALSE(Surveyed(around("EXECUTE Away")).survey.graph.complete());
}

TEST(FlowGraph, UnfoldsByWhatALaterBlockReads) {
  const Surveyed surveyed(
      " GENERATE 1\n ASSIGN Kind,(DUniform(1,1,3))\n TEST L P$Kind,3,Done\n TEST E P$Kind,3,Done\n BUFFER\n"
      "Done TERMINATE 1\n START 1\n");
  Branches branches(surveyed.survey);
  const FlowGraph graph = unfold(surveyed.survey, branches).value();
  std::vector<std::size_t> nodes;
  for (std::int32_t block = 1; block <= 6; ++block) nodes.push_back(graph.nodesOf(block).size());
  EXPECT_THAT(nodes, ElementsAre(1, 1, 3, 2, 0, 1));
}

TEST(FlowGraph, IsNotUnfoldedPastItsBudget) {
  std::string draws;
  std::string tests;
  for (int parameter = 1; parameter <= 30; ++parameter) {
    draws += fmt::format(" ASSIGN {},(DUniform(1,1,2))\n", parameter);
    tests += fmt::format(" TEST E P{},1,Done\n", parameter);
  }
  const Surveyed surveyed(" GENERATE 1\n" + draws + tests + "Done TERMINATE 1\n START 1\n");
  Branches branches(surveyed.survey);
  EXPECT_FALSE(unfold(surveyed.survey, branches).has_value());
}

}  // namespace
}  // namespace qsc::analysis
