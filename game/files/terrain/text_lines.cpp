#include "game/files/terrain/text_lines.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/terrain_rows.h"

#include <utility>

namespace sortie {
namespace {

bool isLetter(Glyph glyph) {
    return QChar::isLetterOrNumber(static_cast<char32_t>(glyph));
}

TextLine surveyCells(QStringView text) {
    constexpr QStringView halfWidth = u" \u00a01234567MFBUmfbu";
    constexpr QStringView ruling = u"-=~_–—―─━═＝－＿～〜";
    TextLine line;
    int sky = 0;
    int rock = 0;
    int ruled = 0;
    int joints = 0;  // Between different letters, as in a word.
    int repeats = 0; // Of an unknown letter, as in rock that is drawn with X.
    std::optional<Glyph> unknown;
    Glyph last = Glyph::Sky;
    Role role = Role::Sky;
    forEachCell(text, [&](Glyph glyph, qsizetype at) {
        if (glyph != last) {
            const Role lastRole = std::exchange(role, glyph == Glyph{U'\t'} ? Role::Sky : roleOf(glyph));
            if (role == Role::Unknown || lastRole == Role::Unknown)
                joints += int{isLetter(glyph) && isLetter(last)};
            if (role == Role::Unknown) {
                unknown = unknown.value_or(glyph);
                line.hasTwoUnknown = line.hasTwoUnknown || glyph != unknown;
            }
            if (glyph == Glyph::Marker1)
                line.hasStart = true;
            last = glyph;
        } else if (role == Role::Unknown) {
            repeats += int{isLetter(glyph)};
        }
        if (text[at].unicode() <= 0xa0 && !line.isTyped)
            line.isTyped = halfWidth.contains(text[at]);
        ++line.width;
        sky += int{role == Role::Sky};
        rock += int{role == Role::Terrain};
        ruled += int{role == Role::Unknown && ruling.contains(text[at])};
    });

    line.isSolid = 2 * rock > line.width;
    line.isLandscape = 2 * (sky + rock) > line.width;
    line.isOpen = 2 * sky > line.width;
    if (text.trimmed().startsWith(u"//") || isFence(text))
        line.look = LineLook::Comment;
    else if (joints > repeats || (rock == 0 && unknown == Glyph{U'0'} && line.hasStart)) // The latter counts columns.
        line.look = LineLook::Words;
    else if (ruled > 0 && ruled + sky == line.width && !line.isOpen)
        line.look = LineLook::Rule;
    else if (unknown && (!line.isLandscape || text.startsWith(u'#')))
        line.look = LineLook::Odd;
    return line;
}

} // namespace

std::deque<TextLine> surveyLines(QStringView text) {
    std::deque<TextLine> lines;
    int number = 0;
    forEachLine(text, [&](QStringView whole) {
        if (!whole.isEmpty()) {
            TextLine& line = lines.emplace_back(surveyCells(whole));
            line.start = static_cast<int>(whole.data() - text.data());
            line.number = number;
            line.size = static_cast<int>(whole.size());
            for (line.ink = line.width; line.size > 0 && isPadding(whole[line.size - 1]); --line.size)
                --line.ink;
        }
        ++number;
    });
    return lines;
}

bool isFence(QStringView line) {
    line = line.trimmed();
    return line.startsWith(u"```") || (line.startsWith(u"~~~") && !line.startsWith(u"~~~~"));
}

} // namespace sortie
