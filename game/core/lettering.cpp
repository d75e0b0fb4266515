#include "game/core/lettering.h"

#include <utility>

namespace sortie {

std::optional<Lettering> letter(std::u32string_view text) {
    // A stroke is a run of corners, each an x from 0 to 4 and a y from 0 to 6.
    static constexpr std::pair<char32_t, std::string_view> shapes[]{{U'A', "060110304146 0444"},
                                                                    {U'B', "00304142334445360600 0333"},
                                                                    {U'C', "401001051646"},
                                                                    {U'D', "00304145360600"},
                                                                    {U'E', "40000646 0333"},
                                                                    {U'F', "400006 0333"},
                                                                    {U'G', "4010010516464323"},
                                                                    {U'H', "0006 4046 0343"},
                                                                    {U'I', "1030 2026 1636"},
                                                                    {U'J', "4045361605"},
                                                                    {U'K', "0006 402303 2346"},
                                                                    {U'L', "000646"},
                                                                    {U'M', "0600234046"},
                                                                    {U'N', "06004640"},
                                                                    {U'O', "103041453616050110"},
                                                                    {U'P', "06003041423303"},
                                                                    {U'Q', "103041453616050110 2446"},
                                                                    {U'R', "06003041423303 2346"},
                                                                    {U'S', "40100102133344453606"},
                                                                    {U'T', "0040 2026"},
                                                                    {U'U', "000516364540"},
                                                                    {U'V', "0003264340"},
                                                                    {U'W', "0006234640"},
                                                                    {U'X', "0046 4006"},
                                                                    {U'Y', "0001234140 2326"},
                                                                    {U'Z', "00400646"},
                                                                    {U'0', "103041453616050110"},
                                                                    {U'1', "112026 1636"},
                                                                    {U'2', "003041423313040646"},
                                                                    {U'3', "003041423344453606 1333"},
                                                                    {U'4', "000343 4046"},
                                                                    {U'5', "4000033344453606"},
                                                                    {U'6', "30100105163645443303"},
                                                                    {U'7', "0040412426"},
                                                                    {U'8', "103041423344453616050413020110 1333"},
                                                                    {U'9', "16364541301001021343"},
                                                                    {U'!', "2023 2526"},
                                                                    {U':', "2122 2526"},
                                                                    {U'.', "2526"},
                                                                    {U'×', "0246 0642"},
                                                                    {U'+', "0343 2125"},
                                                                    {U'-', "1333"},
                                                                    {U'%', "4006 0001 4546"},
                                                                    {U'/', "3016"},
                                                                    {U' ', ""}};
    constexpr double slant = 0.16;
    constexpr double advance = 1.1;
    Lettering line;
    for (const char32_t character : text) {
        const auto* shape = std::ranges::find(shapes, character, &std::pair<char32_t, std::string_view>::first);
        if (shape == std::end(shapes))
            return std::nullopt;
        const std::string_view corners = shape->second;
        for (std::size_t at = 0; at < corners.size(); at += 2) {
            if (at == 0 || corners[at] == ' ')
                line.strokes.emplace_back();
            at += corners[at] == ' ' ? 1 : 0;
            const double y = (corners[at + 1] - '0') / 6.0;
            line.strokes.back().push_back({line.width + (corners[at] - '0') / 5.6 + slant * (1 - y), y});
        }
        line.width += corners.empty() ? advance * 0.6 : advance;
    }
    line.width -= Lettering::pen;
    return line;
}

} // namespace sortie
