#include "game/files/terrain/text_lines.h"

#include "game/files/file_reading.h"
#include "game/files/terrain/terrain_rows.h"

namespace sortie {
namespace {

/// What follows the indent. A row of sky is all spaces, and too long to search.
QStringView openingOf(QStringView line) {
    return line.left(80).trimmed();
}

bool isLetter(Glyph glyph) {
    return QChar::isLetterOrNumber(static_cast<char32_t>(glyph));
}

TextLine surveyCells(QStringView text) {
    constexpr QStringView ruling = u"-=~_–—―─━═＝－＿～〜";
    TextLine line;
    int width = 0;
    int sky = 0;
    int rock = 0;
    int ruled = 0;
    int joints = 0;  // Between different letters, as in a word.
    int repeats = 0; // Of an unknown letter, as in rock that is drawn with X.
    std::optional<Glyph> unknown;
    Glyph last = Glyph::Sky;
    bool afterUnknown = false;
    forEachCell(text, [&](Glyph glyph, qsizetype at) {
        const Role role = glyph == Glyph{U'\t'} ? Role::Sky : roleOf(glyph);
        ++width;
        sky += int{role == Role::Sky};
        rock += int{role == Role::Terrain};
        if (glyph == Glyph::Marker1)
            line.hasStart = true;
        if (text[at].unicode() <= 0xa0 && !line.isTyped)
            line.isTyped = QStringView(u" \u00a01234567MFBUmfbu").contains(text[at]);
        if (role == Role::Unknown) {
            unknown = unknown.value_or(glyph);
            line.hasTwoUnknown = line.hasTwoUnknown || glyph != unknown;
            ruled += int{ruling.contains(text[at])};
        }
        if ((role == Role::Unknown || afterUnknown) && isLetter(glyph) && isLetter(last))
            ++(glyph == last ? repeats : joints);
        last = glyph;
        afterUnknown = role == Role::Unknown;
    });

    line.width = width;
    line.hasUnknown = unknown.has_value();
    line.isSolid = 2 * rock > line.width;
    line.isLandscape = 2 * (sky + rock) > line.width;
    line.isOpen = 2 * sky > line.width;
    if (openingOf(text).startsWith(u"//") || isFence(text))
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
    line = openingOf(line);
    return line.startsWith(u"```") || (line.startsWith(u"~~~") && !line.startsWith(u"~~~~"));
}

} // namespace sortie
