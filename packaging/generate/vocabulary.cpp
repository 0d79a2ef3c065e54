// Prints the words of the language as JSON, for the man page and the editors' grammar.

#include <iostream>
#include <nlohmann/json.hpp>

#include "compiler/language/attributes.h"
#include "compiler/language/verbs.h"
#include "compiler/syntax/h_words.h"

namespace qsc {
namespace {

using Json = nlohmann::ordered_json;

const char* keyFor(language::Category category) {
  switch (category) {
    case language::Category::Block: return "blocks";
    case language::Category::Definition: return "definitions";
    default: return "commands";
  }
}

Json vocabulary() {
  Json words;
  for (const language::VerbSpec& verb : language::verbs()) {
    words[keyFor(language::categoryOf(verb.verb))].push_back(
        {{"name", verb.name}, {"summary", verb.summary}, {"modes", verb.modes}, {"extension", verb.extension}});
  }
  for (const language::AttributeSpec& attribute : language::attributes()) {
    words[attribute.subject == language::Subject::None ? "attributes" : "classes"].push_back(attribute.name);
  }
  for (const std::string& name : syntax::h::operationNames()) {
    if (language::findVerb(name) == nullptr) words["h_operations"].push_back(name);
  }
  return words;
}

}  // namespace
}  // namespace qsc

int main() { return std::cout << qsc::vocabulary() << "\n" << std::flush ? 0 : 1; }
