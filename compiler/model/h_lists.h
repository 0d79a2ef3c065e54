#pragma once

#include <functional>

#include "compiler/model/checkers.h"

/// GPSS/H's input and output, as plain statements that call the runtime.
namespace qsc::model {

/// Makes the statement that goes to an END= or ERR= label.
using Jump = std::function<Statement(const syntax::Name&)>;

void checkFileDefinition(const Context& context, const syntax::FileDefinition& file, Range range, Statements& into);
void checkPutPicture(const Context& context, const syntax::PutPicture& put, Range range, Statements& into);
void checkGetList(const Context& context, const syntax::GetList& get, Range range, const Jump& jump, Statements& into);

/// Converts the value to the target's type.
[[nodiscard]] Statement assignment(const Context& context, const Expression& target, Expression value);

}  // namespace qsc::model
