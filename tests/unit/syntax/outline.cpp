#include "tests/unit/syntax/outline.h"

#include <array>
#include <sstream>

namespace qsc::syntax {
namespace {

using std::string;

string show(const Expression& expression) { return outline(expression); }
string show(const Name& name) { return name.text; }
string show(const Point& point) { return show(point.x) + ":" + show(point.y); }
string show(language::Operator op) {
  constexpr std::array signs{"-", "not ", "^", "*",  "/", "\\", "@",   "+", "-",
                             "<", "<=",   ">", ">=", "=", "!=", "and", "or"};
  return signs.at(static_cast<std::size_t>(op));
}
string show(char mark, ValueType type) {
  return type == ValueType::Unstated ? "" : string{mark, " BHFL"[static_cast<int>(type)]};
}
string show(const ParameterCount& count) { return std::to_string(count.count) + show(':', count.type); }
string show(const PicturePart& part) {
  return part.text +
         (part.width == 0 ? "" : "<" + std::to_string(part.width) + "." + std::to_string(part.decimals) + ">");
}
string show(const char* key, const std::optional<Name>& name) { return name ? key + name->text + " " : ""; }
string show(const ListItem& item);
string show(const Statement& statement);

template <class Item>
string list(const std::vector<Item>& items, const char* separator = ",") {
  string text;
  for (const Item& item : items) text += (&item == items.data() ? "" : separator) + show(item);
  return text;
}

template <class Item>
string section(const char* title, const std::vector<Item>& items) {
  return items.empty() ? "" : title + list(items);
}

string show(const ListItem& item) {
  if (item.items.empty()) return show(item.value);
  return "[" + list(item.items) + " for " + show(item.value) + "=" +
         list(std::vector{item.first, item.last, item.step}) + "]";
}

string untyped(const Expression& e) {
  using enum Expression::Kind;
  std::ostringstream number;
  number << e.number;
  switch (e.kind) {
    case Empty: return "_";
    case Integer: return number.str();
    case Real: return number.str() + (number.str().find('.') == string::npos ? "." : "");
    case String: return '"' + e.text + '"';
    case Name: return e.text;
    case Attribute: return e.text + "<" + list(e.operands) + ">";
    case Unary: return show(e.op) + list(e.operands);
    case Binary: return "(" + show(e.operands[0]) + " " + show(e.op) + " " + show(e.operands[1]) + ")";
    case Call: return e.text + "(" + list(e.operands) + ")";
    case Element: return e.text + "[" + list(e.operands) + "]";
    case Group: return "{" + list(e.operands) + "}";
  }
  return {};
}

struct Outliner {
  string operator()(const Line& s) const { return outline(s); }
  string operator()(const Assignment& s) const { return show(s.target) + " := " + show(s.value); }
  string operator()(const Evaluation& s) const { return show(s.call); }
  string operator()(const If& s) const {
    return "if " + show(s.condition) + " [" + outline(s.then) + "] [" + outline(s.otherwise) + "]";
  }
  string operator()(const While& s) const { return "while " + show(s.condition) + " [" + outline(s.body) + "]"; }
  string operator()(const Label& s) const { return s.name.text + ":"; }
  string operator()(const Goto& s) const { return "goto " + s.label.text; }
  string operator()(const Return& s) const { return "return " + show(s.value); }
  string operator()(const Temporary& s) const { return "temporary " + s.name.text + section(" ", s.dimensions); }
  string operator()(const HStatement& s) const { return std::visit(*this, s.what); }
  string operator()(const Declaration& s) const {
    constexpr std::array types{"integer", "real", "char", "vchar"};
    return types.at(static_cast<std::size_t>(s.type)) + (s.length == 0 ? "" : std::to_string(s.length)) + " " +
           s.name.text + " " + show(s.size);
  }
  string operator()(const FileDefinition& s) const { return "file " + s.name.text + " " + show(s.path); }
  string operator()(const PutPicture& s) const {
    return "put " + show("file=", s.file) + list(s.values) + " '" + list(s.picture, "") + "'";
  }
  string operator()(const GetList& s) const {
    return "get " + show("file=", s.file) + show("end=", s.atEnd) + show("err=", s.onError) + list(s.targets);
  }
};

string show(const Statement& statement) { return std::visit(Outliner{}, statement.what); }

}  // namespace

string outline(const Expression& expression) {
  return untyped(expression) + show(':', expression.type) + show('@', expression.namedType);
}

string outline(const Line& line) {
  string text = line.label ? line.label->text + ": " : "";
  if (line.number) text += "#" + show(*line.number) + " ";
  text += line.twin.empty() ? string(specOf(line.verb).name) : line.twin + " [" + outline(line.body) + "]";
  if (line.broken) return text + " broken";
  if (line.mode) text += " " + line.mode->text;
  if (line.update) text += " " + show(*line.update);
  return text + section(" ", line.operands) + section(" points ", line.points) + section(" with ", line.parameters) +
         section(" sparing ", line.spared) + section(" in ", line.classes) +
         (line.reserved == 1 ? "" : " x" + std::to_string(line.reserved));
}

string outline(const Statements& statements) { return list(statements, " | "); }

string outline(const Program& program) {
  string text = outline(program.statements);
  for (const Procedure& each : program.procedures) {
    text += (text.empty() ? "" : " | ") + string(each.experiment ? "experiment " : "procedure ") + each.name.text +
            "(" + list(each.parameters) + ") [" + outline(each.body) + "]";
  }
  return text;
}

}  // namespace qsc::syntax
