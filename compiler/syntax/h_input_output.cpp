#include "compiler/syntax/h_input_output.h"

#include <algorithm>
#include <map>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/h_lines.h"
#include "compiler/syntax/h_tokens.h"
#include "compiler/syntax/h_tree.h"
#include "compiler/syntax/mistakes.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax::h {
namespace {

using Options = std::map<std::string, Token>;

/// Takes each `KEY=value,` off the front of the tokens.
Options takeOptions(std::vector<Token>& tokens, Text operation, Text keys, Diagnostics& diagnostics) {
  Options options;
  std::size_t at = 0;
  while (tokenAt(tokens, at).is(TokenKind::Name) && tokenAt(tokens, at + 1).is(TokenKind::Equal)) {
    const Token& key = tokens[at];
    const Token& value = tokenAt(tokens, at + 2);
    const bool isCount = key.word == "LINES";
    if (!language::hasWord(keys, key.word)) {
      diagnostics.report(key.range, message::unknownOption, key.text, operation);
    } else if (isCount ? countIn(value) == 0 : !value.is(TokenKind::Name)) {
      diagnostics.report(key.range, message::statementForm, "this option", key.word + (isCount ? "=2" : "=NAME"));
    } else {
      options.insert_or_assign(key.word, value);
    }
    at = std::min(at + (tokenAt(tokens, at + 3).is(TokenKind::Comma) ? 4 : 3), tokens.size());
  }
  tokens.erase(tokens.begin(), tokens.begin() + static_cast<std::ptrdiff_t>(at));
  return options;
}

std::optional<Name> nameIn(const Options& options, const std::string& key) {
  const auto found = options.find(key);
  return found == options.end() ? std::nullopt : std::optional(nameOf(found->second));
}

void addItems(std::vector<Entry> entries, std::vector<ListItem>& into, Diagnostics& diagnostics) {
  const auto counter = std::ranges::find_if(entries, [](const Entry& entry) { return entry.given.has_value(); });
  const bool loops = counter != entries.end();
  ListItem loop;
  std::vector<ListItem>& items = loops ? loop.items : into;
  for (Entry& entry : std::span(entries.begin(), counter)) {
    if (entry.inner.empty()) {
      items.push_back({withoutGroup(std::move(entry.value))});
    } else {
      addItems(std::move(entry.inner), items, diagnostics);
    }
  }
  if (!loops) return;

  const std::span bounds(counter + 1, entries.end());
  const auto isPlain = [](const Entry& entry) { return !entry.given && entry.inner.empty(); };
  if (bounds.empty() || bounds.size() > 2 || !std::ranges::all_of(bounds, isPlain) ||
      !isAmpervariable(counter->value)) {
    diagnostics.report(counter->range, message::statementForm, "a loop in a list", "(&A(&I),&I=1,3)");
    return;
  }
  loop.value = std::move(counter->value);
  loop.first = std::move(*counter->given);
  loop.last = std::move(bounds[0].value);
  if (bounds.size() == 2) loop.step = std::move(bounds[1].value);
  into.push_back(std::move(loop));
}

std::vector<ListItem> listOf(std::vector<Token> tokens, Diagnostics& diagnostics) {
  markLists(tokens);
  std::vector<Entry> entries;
  std::vector<ListItem> items;
  if (parseEntries(tokens, entries, diagnostics)) addItems(std::move(entries), items, diagnostics);
  return items;
}

/// The last part of `picture` has no field yet, before and after.
void addPictureLine(std::string_view line, std::vector<PicturePart>& picture) {
  const auto starsEnd = [&](std::size_t from) { return std::min(line.find_first_not_of('*', from), line.size()); };
  for (std::size_t start = line.find('*'); start != std::string_view::npos; start = line.find('*')) {
    const std::size_t point = starsEnd(start);
    const std::size_t end = line.substr(point).starts_with(".*") ? starsEnd(point + 1) : point;
    PicturePart& part = picture.back();
    part.text += line.substr(0, start);
    part.width = static_cast<std::uint32_t>(end - start);
    part.decimals = static_cast<std::uint32_t>(end == point ? 0 : end - point - 1);
    picture.emplace_back();
    line.remove_prefix(end);
  }
  picture.back().text.append(line).push_back('\n');
}

void requireAssignable(const std::vector<ListItem>& items, Diagnostics& diagnostics) {
  for (const ListItem& item : items) {
    if (!isAssignable(item.value)) diagnostics.report(item.value.range, message::notAssignable);
    requireAssignable(item.items, diagnostics);
  }
}

}  // namespace

PutPicture readPutPicture(std::vector<Token> tokens, Range range, Deck& deck, Diagnostics& diagnostics) {
  const Options options = takeOptions(tokens, "PUTPIC", "FILE LINES", diagnostics);
  PutPicture put{nameIn(options, "FILE"), listOf(std::move(tokens), diagnostics), {PicturePart{}}};
  const std::size_t lines = options.contains("LINES") ? countIn(options.at("LINES")) : 1;
  bool undecoded = false;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::optional<Card> card = deck.next();
    if (!card) {
      diagnostics.report(range, message::shortPicture, lines);
      break;
    }
    undecoded = undecoded || reportUndecoded(card->text(), card->range(), diagnostics);
    addPictureLine(card->text(), put.picture);
  }
  return put;
}

GetList readGetList(std::vector<Token> tokens, Range range, Diagnostics& diagnostics) {
  const Options options = takeOptions(tokens, "GETLIST", "FILE END ERR", diagnostics);
  if (tokens.empty()) diagnostics.report(range, message::statementForm, "GETLIST", "GETLIST FILE=DATA,(&A,&B)");
  GetList get{nameIn(options, "FILE"), nameIn(options, "END"), nameIn(options, "ERR"),
              listOf(std::move(tokens), diagnostics)};
  requireAssignable(get.targets, diagnostics);
  return get;
}

bool isAmpervariable(const Expression& expression) {
  using enum Expression::Kind;
  return (expression.kind == Name || expression.kind == Element) && expression.text.starts_with('&');
}

bool isAssignable(const Expression& expression) {
  return isAmpervariable(expression) ||
         (expression.kind == Expression::Kind::Attribute && language::hasWord("P X MX", expression.text));
}

}  // namespace qsc::syntax::h
