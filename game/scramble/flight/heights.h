#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace sortie::flight {

/// The ship, the camera, shots and bombs all start on even pixels and move by even numbers of them.
inline constexpr int grain = 2;

/// A set of even values of y, from 0 to 510. They are dealt out to four words in turn, so that moving them all
/// takes at most one shift a word and no carries.
class Heights {
public:
    /// Both ends included. They need not be even or in range.
    static constexpr Heights between(int top, int bottom) {
        Heights set;
        const int first = (std::max(top, 0) + 1) / grain;
        const int end = bottom < 0 ? 0 : bottom / grain + 1;
        for (int word = 0; word < words; ++word)
            set.m_words[word] =
                lowBits((end - word + words - 1) / words) & ~lowBits((first - word + words - 1) / words);
        return set;
    }

    constexpr bool any() const { return (m_words[0] | m_words[1] | m_words[2] | m_words[3]) != 0; }
    constexpr bool has(int y) const { return (m_words[y / grain % words] >> (y / grain / words) & 1U) != 0; }

    /// The median. The set must not be empty.
    constexpr int middle() const {
        int skip = 0;
        for (const std::uint64_t word : m_words)
            skip += std::popcount(word);
        skip /= 2;
        int y = 0;
        while (!has(y) || skip-- > 0)
            y += grain;
        return y;
    }

    /// Every height moved by `dy`, which is even.
    constexpr Heights moved(int dy) const {
        const auto movedTo = [&](int word) {
            const int from = (word - dy / grain) & (words - 1);
            const int bits = (from + dy / grain - word) / words;
            return bits >= 0 ? m_words[from] << bits : m_words[from] >> -bits;
        };
        return of(movedTo(0), movedTo(1), movedTo(2), movedTo(3));
    }

    constexpr Heights& operator|=(const Heights& other) { return *this = *this | other; }
    constexpr Heights& operator&=(const Heights& other) { return *this = *this & other; }
    constexpr Heights operator|(const Heights& other) const {
        const auto& [a, b, c, d] = other.m_words;
        return of(m_words[0] | a, m_words[1] | b, m_words[2] | c, m_words[3] | d);
    }
    constexpr Heights operator&(const Heights& other) const {
        const auto& [a, b, c, d] = other.m_words;
        return of(m_words[0] & a, m_words[1] & b, m_words[2] & c, m_words[3] & d);
    }
    constexpr Heights operator~() const { return of(~m_words[0], ~m_words[1], ~m_words[2], ~m_words[3]); }
    constexpr Heights operator^(const Heights& other) const {
        const auto& [a, b, c, d] = other.m_words;
        return of(m_words[0] ^ a, m_words[1] ^ b, m_words[2] ^ c, m_words[3] ^ d);
    }
    constexpr bool operator==(const Heights& other) const { return !(*this ^ other).any(); }

private:
    static constexpr int words = 4;

    static constexpr Heights of(std::uint64_t a, std::uint64_t b, std::uint64_t c, std::uint64_t d) {
        Heights set;
        set.m_words = {a, b, c, d};
        return set;
    }
    static constexpr std::uint64_t lowBits(int count) {
        return count <= 0 ? 0 : count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
    }

    std::array<std::uint64_t, words> m_words{};
};

} // namespace sortie::flight
