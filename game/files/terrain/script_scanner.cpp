#include "game/files/terrain/script_scanner.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"
#include "game/files/terrain/text_lines.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>
#include <vector>

namespace sortie {
namespace {

bool isWordCharacter(QChar unit) {
    return unit.isLetterOrNumber() || unit == u'_' || unit == u'$';
}

bool isAnyOf(QStringView token, std::initializer_list<QStringView> words) {
    return std::find(words.begin(), words.end(), token) != words.end();
}

/// What an open bracket encloses.
struct Bracket {
    bool isSubstitution = false; ///< In a template literal.
    bool isCondition = false;    ///< The head of an `if`, a `for` or the like.
    bool namesTerrain = false;   ///< As a list of parameters may.
    bool inFunction = false;
    bool hidesTerrain = false; ///< Here the name means another variable.
    bool isParenthesis = false;
    bool isIndex = false;    ///< As in `list[terrain]`.
    bool isDeclared = false; ///< It follows `const` or `let`, or `var` in a function.
    /// Where it holds `terrain` as a pattern that is assigned to would; or, in parentheses, holds such an assignment.
    std::optional<qsizetype> target;
};

/// Knows just enough JavaScript to tell code from what only looks like it.
class ScriptScanner {
public:
    explicit ScriptScanner(QStringView text) : m_text(text) {}

    std::optional<TerrainDeclaration> run() {
        while (m_at < m_text.size()) {
            const qsizetype start = m_at;
            const QChar unit = m_text[start];
            if (unit.isSpace()) {
                m_lineStart = unit == u'\n' ? start + 1 : m_lineStart;
                ++m_at;
                continue;
            }
            if (const QStringView line = m_lineStart ? lineAt(m_text, start) : QStringView(); isFence(line)) {
                if (m_found) {
                    m_found->codeEnd = *m_lineStart;
                    break;
                }
                m_at += line.size();
                m_codeStart = m_at + 1;
                m_open.resize(1);
            } else if (!skipComment()) {
                followPattern(m_text.sliced(start));
                skipToken();
                noteToken(m_text.sliced(start, m_at - start));
            }
            m_lineStart.reset();
        }
        followPattern(u";");
        return m_found;
    }

private:
    bool isOutermost() const { return m_open.size() == 1; }

    bool skipComment() {
        const qsizetype start = m_at;
        // "#" opens a comment in plain rows, and the first line of a script for Node.
        const bool hash = m_text[start] == u'#' && m_lineStart == start && isOutermost();
        m_at = hash ? start + lineAt(m_text, start).size() : endOfComment(m_text, start);
        if (m_at == start)
            return false;
        if (m_lineStart && isOutermost() && m_text.sliced(m_at).startsWith(u'\n')) {
            const auto setting = settingInLine(m_text.sliced(start, m_at - start));
            if (setting && !m_keys.contains(setting->key)) {
                m_keys << setting->key;
                m_settingLines << *m_lineStart;
            } else if (setting && !m_doubledKeys.contains(setting->key)) {
                m_doubledKeys << setting->key;
            }
        }
        return true;
    }

    void skipToken() {
        const QChar unit = m_text[m_at++];
        if (isWordCharacter(unit)) {
            while (m_at < m_text.size() && isWordCharacter(m_text[m_at]))
                ++m_at;
        } else if (unit == u'"' || unit == u'\'' || (unit == u'/' && expectsValue())) {
            skipWithinLine(unit);
        } else if (unit == u'`') {
            skipTemplateText();
        } else if (const QStringView pair = m_text.mid(m_at - 1, 2); isAnyOf(pair, {u"++", u"--", u"=>"})) {
            ++m_at;
        } else if (unit == u'(' || unit == u'[' || unit == u'{') {
            open(unit);
        } else if ((unit == u')' || unit == u']' || unit == u'}') && !isOutermost()) {
            m_closed = m_open.back();
            m_open.pop_back();
            m_inScope = m_inScope && m_open.size() >= m_foundDepth;
            if (m_closed.isSubstitution)
                skipTemplateText();
        }
    }

    void open(QChar bracket) {
        Bracket inner{.inFunction = m_open.back().inFunction, .hidesTerrain = m_open.back().hidesTerrain};
        inner.isSubstitution = bracket == u'$';
        inner.isParenthesis = bracket == u'(';
        inner.isDeclared = isAnyOf(m_last, {u"const", u"let"}) || (m_last == u"var" && inner.inFunction);
        inner.isIndex = bracket == u'[' && !expectsValue() && !isAnyOf(m_last, {u"const", u"let", u"var"});
        inner.isCondition =
            bracket == u'(' && m_beforeLast != u"." && isAnyOf(m_last, {u"if", u"for", u"while", u"switch", u"with"});
        if (bracket == u'{') {
            const bool afterList = m_last == u")" || (m_last == u"=>" && m_beforeLast == u")");
            const bool isClass = m_last == u"class" || isAnyOf(m_beforeLast, {u"class", u"extends"});
            inner.inFunction |= isClass || m_last == u"=>" || (afterList && !m_closed.isCondition);
            inner.hidesTerrain |= (m_last == u"=>" && m_beforeLast == u"terrain") ||
                                  (afterList && (m_closed.isCondition ? m_closed.hidesTerrain : m_closed.namesTerrain));
        }
        m_open.push_back(inner);
    }

    /// Then a slash opens a regular expression, and is no division.
    bool expectsValue() const {
        if (m_last.isEmpty() || m_last == u")")
            return m_last.isEmpty() || m_closed.isCondition;
        if (isWordCharacter(m_last.back()))
            return m_beforeLast != u"." &&
                   isAnyOf(m_last, {u"return", u"case", u"typeof", u"void", u"delete", u"in", u"of", u"instanceof",
                                    u"new", u"throw", u"else", u"do", u"yield", u"await", u"default"});
        const bool endsValue = QStringView(u"].\"'`").contains(m_last.back()) || isAnyOf(m_last, {u"++", u"--"});
        return !endsValue && (m_last.size() == 1 || m_last.back() != u'/');
    }

    void skipWithinLine(QChar closer) {
        bool inClass = false;
        for (; m_at < m_text.size() && m_text[m_at] != u'\n'; ++m_at) {
            const QChar unit = m_text[m_at];
            if (unit == u'\\' && m_at + 1 < m_text.size()) {
                ++m_at;
            } else if (closer == u'/' && (unit == u'[' || unit == u']')) {
                inClass = unit == u'[';
            } else if (unit == closer && !inClass) {
                ++m_at;
                return;
            }
        }
    }

    /// To the closing backtick, or into a substitution.
    void skipTemplateText() {
        while (m_at < m_text.size()) {
            const QChar unit = m_text[m_at++];
            if (unit == u'`' || m_at == m_text.size())
                return;
            if (unit == u'$' && m_text[m_at] == u'{') {
                ++m_at;
                open(unit);
                return;
            }
            if (unit == u'\\')
                ++m_at;
        }
    }

    void noteToken(QStringView token) {
        if (m_last == u"terrain" && m_beforeLast != u".")
            noteUse(token);
        m_open.back().namesTerrain |= token == u"terrain" && isAnyOf(m_last, {u"(", u","});
        m_beforeLast = std::exchange(m_last, token);
    }

    /// Looks for `[terrain] =` and `({terrain} =`, however deep in the pattern. `rest` starts with the next token.
    void followPattern(QStringView rest) {
        Bracket& here = m_open.back();
        const bool endsElement = QStringView(u",]}").contains(rest.front()) && !here.isParenthesis;
        if (m_last == u"terrain") {
            const qsizetype place = m_last.data() - m_text.data();
            if (endsElement && (isAnyOf(m_beforeLast, {u"[", u"{", u",", u":"}) || m_text.left(place).endsWith(u"...")))
                here.target = place;
        }
        if (!m_closed.target || m_closed.isIndex || !isAnyOf(m_last, {u")", u"]", u"}"}))
            return;
        if (m_closed.isParenthesis) {
            const bool listsParameters = rest.startsWith(u"=>") || (rest.front() == u'{' && !m_closed.isCondition);
            if (!listsParameters)
                noteUnpacking(m_closed.target);
        } else if (endsElement) {
            here.target = m_closed.target;
        } else if (rest.front() == u'=' && !rest.startsWith(u"==")) {
            if (m_closed.isDeclared)
                here.hidesTerrain |= !isOutermost();
            else if (here.isParenthesis)
                here.target = m_closed.target;
            else
                noteUnpacking(m_closed.target);
        }
    }

    void noteUnpacking(std::optional<qsizetype> place) {
        if (!m_inScope || m_open.back().hidesTerrain)
            return;
        auto& first =
            m_open.back().inFunction != m_foundIn.inFunction ? m_found->changedInFunction : m_found->unpackedInto;
        first = first ? first : place;
    }

    /// The length of TypeScript's `: string =` at the start of the text, or 0.
    static qsizetype typedAssignment(QStringView rest) {
        const qsizetype equals = rest.startsWith(u':') ? rest.left(40).indexOf(u'=') : -1;
        return equals > 0 && rest.sliced(1, equals - 1).trimmed() == u"string" ? equals + 1 : 0;
    }

    /// `next` is the token after the name.
    void noteUse(QStringView next) {
        Bracket& here = m_open.back();
        const QStringView rest = m_text.sliced(m_at - next.size());
        const qsizetype typed = isAnyOf(m_beforeLast, {u"const", u"let", u"var"}) ? typedAssignment(rest) : 0;
        const bool assigns = typed > 0 || (next == u"=" && !rest.startsWith(u"=="));
        const bool declares =
            isAnyOf(m_beforeLast, {u"const", u"let", u"var"}) || (m_beforeLast == u"," && isOutermost());
        const bool isParameter = isAnyOf(m_beforeLast, {u"(", u","}) && !here.isCondition;
        if (declares && assigns && (!m_found || (isOutermost() && m_foundDepth > 1))) {
            // A function's own `terrain` counts only if the script has no other.
            m_found = TerrainDeclaration{typed > 0 ? m_at - 1 + typed : m_at,
                                         m_settingLines,
                                         m_codeStart,
                                         m_text.size(),
                                         {},
                                         {},
                                         {},
                                         m_doubledKeys};
            m_foundDepth = m_open.size();
            m_foundIn = here;
            m_isConstant = m_beforeLast == u"const";
            m_inScope = true;
        } else if (declares && !isOutermost() && (m_beforeLast != u"var" || here.inFunction)) {
            here.hidesTerrain = true;
        } else if (m_inScope && (assigns || rest.startsWith(u"+=") || rest.startsWith(u"&&=")) &&
                   (m_open.size() == m_foundDepth || (!m_isConstant && !here.hidesTerrain))) {
            const bool mayNotRun = here.inFunction != m_foundIn.inFunction || m_beforeLast == u"=>" ||
                                   (isParameter && assigns && m_open.size() > m_foundDepth);
            auto& place = mayNotRun ? m_found->changedInFunction : m_found->changed;
            place = place.value_or(m_last.data() - m_text.data());
        }
    }

    QStringView m_text;
    qsizetype m_at = 0;
    std::optional<qsizetype> m_lineStart = 0; ///< Set while the line has had only spaces.
    qsizetype m_codeStart = 0;
    std::vector<Bracket> m_open{Bracket()}; ///< The first stands for the script itself.
    Bracket m_closed;
    QStringView m_last;
    QStringView m_beforeLast;
    QStringList m_keys;
    QStringList m_doubledKeys;
    QList<qsizetype> m_settingLines;
    std::optional<TerrainDeclaration> m_found;
    std::size_t m_foundDepth = 0;
    Bracket m_foundIn;
    bool m_isConstant = false;
    bool m_inScope = false;
};

} // namespace

std::optional<TerrainDeclaration> findTerrainDeclaration(QStringView text) {
    return text.contains(u"terrain") ? ScriptScanner(text).run() : std::nullopt;
}

void refuseChange(QStringView text, std::optional<qsizetype> place) {
    if (place)
        throw FileError(QCoreApplication::translate("TerrainText", "“terrain” is changed again here. Give it all its "
                                                                   "rows in one declaration."),
                        text, *place);
}

qsizetype endOfComment(QStringView text, qsizetype at) {
    if (at + 1 >= text.size() || text[at] != u'/')
        return at;
    if (text[at + 1] == u'/')
        return std::find_if(text.begin() + at, text.end(), endsScriptLine) - text.begin();
    if (text[at + 1] != u'*')
        return at;
    const qsizetype end = text.indexOf(u"*/", at + 2);
    return end < 0 ? text.size() : end + 2;
}

} // namespace sortie
