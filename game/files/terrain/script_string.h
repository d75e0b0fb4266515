#pragma once

#include <QString>

#include <vector>

namespace sortie {

/// The value of a JavaScript expression that is made of string literals alone.
struct ScriptString {
    /// From `index` on, the value follows the script from `source` on.
    struct Origin {
        int index;
        int source;
    };

    QString value;       ///< Without the line end after an opening backtick.
    qsizetype start = 0; ///< Of the expression in the script.
    qsizetype end = 0;
    QString comments; ///< Those between the pieces, one a line.
    std::vector<Origin> origins;

    /// Where in the script a character of the value was written.
    qsizetype sourceOf(qsizetype index) const;
};

/// Reads literals, joined by `+` or by an array's `join`, from `at` to the statement's end. Throws FileError on
/// anything else.
ScriptString readScriptString(QStringView script, qsizetype at);

/// Adds a template literal whose value is a line end and then `text`.
void appendTemplateLiteral(QString& script, const QString& text);

} // namespace sortie
