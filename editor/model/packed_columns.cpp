#include "editor/model/packed_columns.h"

#include <array>
#include <cstring>

namespace sortie {
namespace {

// A byte below these is a place in the glyph table.
constexpr int unknownFollows = 128;
/// What is added to this counts the further cells of a run.
constexpr int repeats = 129;
static_assert(repeats + maxRows < 256);

} // namespace

void packColumn(std::span<const Glyph> glyphs, std::string& bytes) {
    const GlyphInfo* const table = glyphTable().data();
    std::array<char, (1 + sizeof(Glyph)) * maxRows> packed;
    char* end = packed.data();
    for (std::size_t row = 0; row < glyphs.size();) {
        const Glyph glyph = glyphs[row];
        if (const GlyphInfo& info = infoOf(glyph); info.role != Role::Unknown) {
            *end++ = static_cast<char>(&info - table);
        } else {
            *end++ = static_cast<char>(unknownFollows);
            std::memcpy(end, &glyph, sizeof glyph);
            end += sizeof glyph;
        }
        int further = 0;
        for (++row; row < glyphs.size() && glyphs[row] == glyph; ++row)
            ++further;
        if (further > 0)
            *end++ = static_cast<char>(repeats + further);
    }
    bytes.append(packed.data(), end - packed.data());
}

void unpackColumn(std::string_view& bytes, Level& level, int column) {
    const std::span<const GlyphInfo> table = glyphTable();
    Glyph glyph = Glyph::Sky;
    for (int row = 0; row < level.rows();) {
        const int code = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        if (code < unknownFollows) {
            glyph = table[code].glyph;
        } else if (code == unknownFollows) {
            std::memcpy(&glyph, bytes.data(), sizeof glyph);
            bytes.remove_prefix(sizeof glyph);
        }
        for (const int end = row + (code > repeats ? code - repeats : 1); row < end; ++row)
            level.set({column, row}, glyph);
    }
}

} // namespace sortie
