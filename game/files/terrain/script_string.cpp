#include "game/files/terrain/script_string.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/script_scanner.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace sortie {
namespace {

class ScriptStringReader {
    Q_DECLARE_TR_FUNCTIONS(ScriptString)

public:
    ScriptStringReader(QStringView script, qsizetype at) : m_script(script), m_at(at) {}

    ScriptString read() {
        m_string.start = nextToken();
        m_at = m_string.start;
        readSum(0);
        m_string.end = m_at;

        // Anything but the end of the statement could give `terrain` another value than the one read.
        const qsizetype next = nextToken();
        if (next < m_script.size() && !QStringView(u";,}").contains(m_script[next])) {
            const bool onNewLine = std::any_of(m_script.begin() + m_at, m_script.begin() + next, endsScriptLine);
            if (!onNewLine || QStringView(u".[(`?*/%&|<>=-").contains(m_script[next]))
                throw notLiteral();
        }
        return std::move(m_string);
    }

private:
    FileError notLiteral() const {
        return {tr("Only strings can be read as terrain: a template literal, quoted pieces joined by +, or an array "
                   "of them with .join('\\n')."),
                m_script, nextToken()};
    }

    qsizetype nextToken(QString* comments = nullptr) const {
        qsizetype at = m_at;
        while (at < m_script.size()) {
            const qsizetype end = m_script[at].isSpace() ? at + 1 : endOfComment(m_script, at);
            if (end == at)
                break;
            if (comments != nullptr && m_script[at] == u'/')
                comments->append(m_script.sliced(at, end - at)).append(u'\n');
            at = end;
        }
        return at;
    }

    bool take(QStringView token) {
        if (!m_script.sliced(nextToken()).startsWith(token))
            return false;
        m_at = nextToken(&m_string.comments) + token.size();
        return true;
    }

    void expect(QStringView token) {
        if (!take(token))
            throw notLiteral();
    }

    void readSum(int depth) {
        constexpr int maxDepth = 8;
        do {
            if (depth < maxDepth && take(u"(")) {
                readSum(depth + 1);
                expect(u")");
            } else if (depth < maxDepth && !m_inArray && take(u"[")) {
                readArray(depth + 1);
            } else {
                readLiteral();
            }
        } while (take(u"+"));
    }

    /// The separator comes last, so the elements are read once to get to it and again to join them.
    void readArray(int depth) {
        m_inArray = true;
        const qsizetype first = m_at;
        const qsizetype size = m_string.value.size();
        const std::size_t origins = m_string.origins.size();
        readElements(depth, {});
        for (const char16_t* token : {u".", u"join", u"("})
            expect(token);
        const qsizetype separatorStart = m_string.value.size();
        readSum(depth);
        expect(u")");

        const QString separator = m_string.value.sliced(separatorStart);
        const qsizetype end = std::exchange(m_at, first);
        const qsizetype commentsSize = m_string.comments.size();
        m_string.value.truncate(size);
        m_string.origins.resize(origins);
        readElements(depth, separator);
        m_string.comments.truncate(commentsSize);
        m_at = end;
        m_inArray = false;
    }

    void readElements(int depth, const QString& separator) {
        for (bool first = true; !take(u"]"); first = false) {
            if (!first)
                requireFileSize(m_string.value.append(separator).size());
            readSum(depth);
            if (!take(u",")) {
                expect(u"]");
                return;
            }
        }
    }

    void readLiteral() {
        if (!take(u"`") && !take(u"\"") && !take(u"'"))
            throw notLiteral();
        const qsizetype opening = m_at - 1;
        const QChar quote = m_script[opening];
        const bool isTemplate = quote == u'`';
        if (isTemplate && m_string.value.isEmpty() && m_script.sliced(m_at).startsWith(u'\n'))
            ++m_at;

        for (;;) {
            const QChar stop = isTemplate ? u'$' : u'\n';
            const auto* special = std::find_if(m_script.begin() + m_at, m_script.end(), [&](QChar unit) {
                return unit == quote || unit == u'\\' || unit == stop;
            });
            if (special == m_script.end() || *special == u'\n')
                throw FileError(tr("The string that starts here never ends."), m_script, opening);
            const QStringView plain(m_script.begin() + m_at, special);
            append(plain, m_at);
            m_at += plain.size() + 1;
            if (*special == quote)
                return;
            if (*special == u'\\')
                readEscape(isTemplate);
            else if (m_script.sliced(m_at).startsWith(u'{'))
                throw FileError(tr("“${” would run code. Write “\\${” to have these characters."), m_script, m_at - 1);
            else
                append(u"$", m_at - 1);
        }
    }

    void readEscape(bool inTemplate) {
        constexpr QStringView letters = u"nrtbfv";
        constexpr std::array<char16_t, 6> meanings{u'\n', u'\r', u'\t', u'\b', u'\f', u'\v'};
        if (m_at == m_script.size())
            return;
        const qsizetype start = m_at - 1;
        const QChar letter = m_script[m_at++];
        if (endsScriptLine(letter))
            return;

        char32_t character = letter.unicode();
        if (letters.contains(letter)) {
            character = meanings[letters.indexOf(letter)];
        } else if (letter == u'u' && m_script.sliced(m_at).startsWith(u'{')) {
            ++m_at;
            character = readHex(m_script.mid(m_at, 9).indexOf(u'}'), start);
            ++m_at;
        } else if (letter == u'u' || letter == u'x') {
            character = readHex(letter == u'u' ? 4 : 2, start);
        } else if (letter >= u'0' && letter <= u'9') {
            if (inTemplate && (letter != u'0' || nextDigit() <= 9))
                throw badEscape(start);
            character = letter < u'8' ? readOctal(letter.unicode() - u'0') : character;
        }
        // An escaped CR ends a row as a written one does, alone or with the LF after it.
        const bool secondHalf = character == U'\n' && m_afterCarriageReturn == m_string.value.size();
        if (!secondHalf)
            append(QChar::fromUcs4(character == U'\r' ? U'\n' : character), start);
        m_afterCarriageReturn = character == U'\r' ? m_string.value.size() : -1;
    }

    /// Above 9 if no digit comes next.
    char32_t nextDigit() const { return m_at < m_script.size() ? m_script[m_at].unicode() - U'0' : U'x'; }

    /// Up to three digits, as long as they make one byte.
    char32_t readOctal(char32_t value) {
        for (int digits = 1; digits < 3 && value < 32 && nextDigit() < 8; ++digits, ++m_at)
            value = value * 8 + nextDigit();
        return value;
    }

    char32_t readHex(qsizetype length, qsizetype escape) {
        const QStringView digits = m_script.mid(m_at, length);
        const auto isHex = [](QChar unit) { return unit.unicode() < 0x80 && std::isxdigit(unit.unicode()) != 0; };
        if (length < 1 || digits.size() != length || !std::all_of(digits.begin(), digits.end(), isHex) ||
            digits.toUInt(nullptr, 16) > QChar::LastValidCodePoint)
            throw badEscape(escape);
        m_at += length;
        return digits.toUInt(nullptr, 16);
    }

    FileError badEscape(qsizetype at) const { return {tr("This escape sequence is not valid."), m_script, at}; }

    void append(QStringView text, qsizetype source) {
        if (text.isEmpty())
            return;
        m_string.origins.push_back({static_cast<int>(m_string.value.size()), static_cast<int>(source)});
        m_string.value.append(text);
    }

    QStringView m_script;
    qsizetype m_at;
    ScriptString m_string;
    bool m_inArray = false;
    qsizetype m_afterCarriageReturn = -1;
};

} // namespace

qsizetype ScriptString::sourceOf(qsizetype index) const {
    const auto after = std::partition_point(origins.begin(), origins.end(),
                                            [&](const Origin& origin) { return origin.index <= index; });
    return after == origins.begin() ? start : std::min(end, (after - 1)->source + index - (after - 1)->index);
}

ScriptString readScriptString(QStringView script, qsizetype at) {
    return ScriptStringReader(script, at).read();
}

void appendTemplateLiteral(QString& script, const QString& text) {
    const auto isSpecial = [](QChar unit) { return unit == u'\\' || unit == u'`' || unit == u'$'; };
    script.append(u"`\n");
    // Written in place, since Qt 6.4 appends a view several times slower.
    const qsizetype start = script.size();
    script.resize(start + text.size() + std::count_if(text.begin(), text.end(), isSpecial) + 1);
    QChar* end = script.data() + start;
    for (const QChar unit : text) {
        if (isSpecial(unit))
            *end++ = u'\\';
        *end++ = unit;
    }
    *end = u'`';
}

} // namespace sortie
