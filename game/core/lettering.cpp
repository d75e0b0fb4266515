#include "game/core/lettering.h"

#include <cmath>
#include <utility>

namespace sortie {

Lettering::Layout Lettering::fitted(int textSize, int maxWidth) const {
    const double whole = width + 2 * pen;
    const double height = std::min(0.64 * textSize, maxWidth > 0 ? maxWidth / whole : textSize);
    const Point size{static_cast<int>(std::ceil(whole * height)) + 2, static_cast<int>(std::ceil(1.6 * height)) + 2};
    return {height, size, {pen * height, (size.y - height) / 2}};
}

std::optional<Lettering> letter(std::string_view text) {
    // A stroke is a run of corners, each an x from 0 to 4 and a y from 0 to 6.
    static constexpr std::pair<std::string_view, std::string_view> shapes[]{
        {"A", "060110304146 0444"},
        {"B", "00304142334445360600 0333"},
        {"C", "401001051646"},
        {"D", "00304145360600"},
        {"E", "40000646 0333"},
        {"F", "400006 0333"},
        {"G", "4010010516464323"},
        {"H", "0006 4046 0343"},
        {"I", "1030 2026 1636"},
        {"J", "4045361605"},
        {"K", "0006 402303 2346"},
        {"L", "000646"},
        {"M", "0600234046"},
        {"N", "06004640"},
        {"O", "103041453616050110"},
        {"P", "06003041423303"},
        {"Q", "103041453616050110 2446"},
        {"R", "06003041423303 2346"},
        {"S", "40100102133344453606"},
        {"T", "0040 2026"},
        {"U", "000516364540"},
        {"V", "0003264340"},
        {"W", "0006234640"},
        {"X", "0046 4006"},
        {"Y", "0001234140 2326"},
        {"Z", "00400646"},
        {"0", "103041453616050110"},
        {"1", "112026 1636"},
        {"2", "003041423313040646"},
        {"3", "003041423344453606 1333"},
        {"4", "000343 4046"},
        {"5", "4000033344453606"},
        {"6", "30100105163645443303"},
        {"7", "0040412426"},
        {"8", "103041423344453616050413020110 1333"},
        {"9", "16364541301001021343"},
        {"!", "2023 2526"},
        {":", "2122 2526"},
        {".", "2526"},
        {"×", "0246 0642"},
        {"+", "0343 2125"},
        {"-", "1333"},
        {"%", "4006 0001 4546"},
        {"/", "3016"},
        {" ", ""}};
    constexpr double slant = 0.16;
    constexpr double advance = 1.1;
    Lettering line;
    while (!text.empty()) {
        const auto* shape =
            std::ranges::find_if(shapes, [&](const auto& each) { return text.starts_with(each.first); });
        if (shape == std::end(shapes))
            return std::nullopt;
        text.remove_prefix(shape->first.size());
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
