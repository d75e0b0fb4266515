#include "game/files/terrain/script_scanner.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/level_settings.h"

#include <vector>

namespace sortie {
namespace {

bool isWordCharacter(QChar unit) {
    return unit.isLetterOrNumber() || unit == u'_' || unit == u'$';
}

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
            if (!skipComment()) {
                skipToken();
                noteToken(m_text.sliced(start, m_at - start));
            }
            m_lineStart.reset();
        }
        return m_found;
    }

private:
    bool skipComment() {
        const qsizetype start = m_at;
        // "#" opens a comment in plain rows, and the first line of a script for Node.
        const bool hash = m_text[start] == u'#' && m_lineStart == start;
        m_at = hash ? start + lineAt(m_text, start).size() : endOfComment(m_text, start);
        if (m_at == start)
            return false;
        if (m_lineStart && m_open.empty()) {
            const auto setting = settingInLine(m_text.sliced(start, m_at - start));
            if (setting && !m_keys.contains(setting->key)) {
                m_keys << setting->key;
                m_settingLines << *m_lineStart;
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
        } else if (unit == u'(' || unit == u'[' || unit == u'{') {
            m_open.push_back(false);
        } else if ((unit == u')' || unit == u']' || unit == u'}') && !m_open.empty()) {
            const bool inTemplate = m_open.back();
            m_open.pop_back();
            if (inTemplate)
                skipTemplateText();
        }
    }

    /// Then a slash opens a regular expression, and is no division.
    bool expectsValue() const {
        return m_last.isEmpty() || m_last == u"return" || m_last == u"case" ||
               !(isWordCharacter(m_last.back()) || QStringView(u")]\"'`").contains(m_last.back()));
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
                m_open.push_back(true);
                return;
            }
            if (unit == u'\\')
                ++m_at;
        }
    }

    void noteToken(QStringView token) {
        const bool outermost = m_open.empty();
        if (m_last == u"terrain" && m_beforeLast != u".") {
            const bool declares = token == u"=" && (m_beforeLast == u"const" || m_beforeLast == u"let" ||
                                                    m_beforeLast == u"var" || (m_beforeLast == u"," && outermost));
            const bool adds = token == u"+" && m_text.sliced(m_at).startsWith(u'=');
            const QStringView rest = m_text.sliced(m_at);
            const bool assigns = token == u"=" && !rest.startsWith(u'=') && !rest.startsWith(u'>');
            if (m_foundOutermost && outermost && (assigns || adds)) {
                m_found->changed = m_last.data() - m_text.data();
            } else if (declares && (outermost || !m_found)) {
                // A function's own `terrain` counts only if the script has no other.
                m_found = TerrainDeclaration{m_at, std::nullopt, m_settingLines};
                m_foundOutermost = outermost;
            }
        }
        m_beforeLast = m_last;
        m_last = token;
    }

    QStringView m_text;
    qsizetype m_at = 0;
    std::optional<qsizetype> m_lineStart = 0; ///< Set while the line has had only spaces.
    std::vector<bool> m_open;                 ///< Open brackets; true for a template's substitution.
    QStringView m_last;
    QStringView m_beforeLast;
    QStringList m_keys;
    QList<qsizetype> m_settingLines;
    std::optional<TerrainDeclaration> m_found;
    bool m_foundOutermost = false;
};

} // namespace

std::optional<TerrainDeclaration> findTerrainDeclaration(QStringView text) {
    return text.contains(u"terrain") ? ScriptScanner(text).run() : std::nullopt;
}

qsizetype endOfComment(QStringView text, qsizetype at) {
    if (at + 1 >= text.size() || text[at] != u'/')
        return at;
    if (text[at + 1] == u'/')
        return at + lineAt(text, at).size();
    if (text[at + 1] != u'*')
        return at;
    const qsizetype end = text.indexOf(u"*/", at + 2);
    return end < 0 ? text.size() : end + 2;
}

} // namespace sortie
