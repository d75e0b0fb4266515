#pragma once

#include <QStringView>

#include <cstdint>
#include <deque>

namespace sortie {

/// What a line looks like, before its place in the file is considered.
enum class LineLook : std::uint8_t {
    Row,
    Odd,     ///< Unknown characters and little else: a ruler, a border, or a row in someone's own characters.
    Rule,    ///< Dashes, or other characters that titles are underlined with.
    Words,   ///< A title, a note, or a row with writing in it.
    Comment, ///< Opens with `//`, or is a Markdown fence.
};

/// A line that is not empty. Small, since a file can have millions.
struct TextLine {
    int start = 0;
    int size = 0;   ///< Without the spaces and tabs at its end.
    int number = 0; ///< From 0, empty lines included.
    int width = 0;  ///< In cells.
    int ink = 0;    ///< The width without the spaces and tabs at its end.
    LineLook look = LineLook::Row;
    bool hasStart : 1 = false;      ///< Marker 1.
    bool isLandscape : 1 = false;   ///< Over half of it is sky and rock.
    bool isSolid : 1 = false;       ///< Over half of it is rock.
    bool isOpen : 1 = false;        ///< Over half of it is sky.
    bool isTyped : 1 = false;       ///< It has a half-width form of a glyph, which Sortie never writes.
    bool hasUnknown : 1 = false;    ///< A character that is no glyph.
    bool hasTwoUnknown : 1 = false; ///< Kinds of character.
};

std::deque<TextLine> surveyLines(QStringView text);

/// Whether the line opens or closes a block of code in Markdown.
bool isFence(QStringView line);

} // namespace sortie
