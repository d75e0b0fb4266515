#include "game/flow/score.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace sortie {
namespace {

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t at = 0; (at = text.find_first_not_of(" |", at)) != std::string_view::npos;
         at += words.back().size())
        words.push_back(text.substr(at, text.find(' ', at) - at));
    return words;
}

/// Of a note or a chord, in semitones above C.
int rootOf(std::string_view word) {
    constexpr std::array fromA{9, 11, 0, 2, 4, 5, 7};
    const char sign = word.size() > 1 ? word[1] : ' ';
    return fromA[(word[0] | 0x20) - 'a'] + (sign == '#' ? 1 : sign == 'b' ? -1 : 0);
}

/// A degree of a chord, whose root is taken in the octave from `lowest` up.
int toneOf(std::string_view chord, char degree, int lowest) {
    const int root = lowest + (rootOf(chord) + 120 - lowest) % 12;
    return root + (degree == '3' ? (chord.ends_with('m') ? 3 : 4) : degree == '5' ? 7 : degree == '8' ? 12 : 0);
}

void addPattern(Score& score, int start, Part part, std::string_view pattern, const auto& pitchOf) {
    for (int step = 0; step < std::ssize(pattern); ++step) {
        if (pattern[step] == '-')
            ++score.notes.back().steps;
        else if (pattern[step] != '.')
            score.notes.push_back({start + step, 1, part, pitchOf(pattern[step])});
    }
}

void addSection(Score& score, const Section& section, bool fills) {
    int step = score.steps;
    for (const std::string_view word : wordsOf(section.melody)) {
        if (word == "-")
            score.notes.back().steps += 2;
        else if (word != ".")
            score.notes.push_back({step, 2, Part::Lead, 12 * (word.back() - '0' + 1) + rootOf(word)});
        step += 2;
    }
    score.notes.push_back({score.steps, 1, Part::Drums, 'c'});
    const auto chords = wordsOf(section.chords);
    for (const std::string_view& chord : chords) {
        addPattern(score, score.steps, Part::Bass, section.bass,
                   [&](char degree) { return toneOf(chord, degree, 36); });
        addPattern(score, score.steps, Part::Arpeggio, section.arpeggio,
                   [&](char degree) { return toneOf(chord, degree, 55); });
        for (const char degree : {'1', '3', '5'})
            score.notes.push_back({score.steps, stepsPerBar, Part::Pad, 53 + (toneOf(chord, degree, 53) - 53) % 12});
        constexpr std::string_view fill = "s.sstt";
        const std::size_t kept = fills && &chord == &chords.back() ? stepsPerBar - fill.size() : stepsPerBar;
        const auto drum = [](char letter) { return int{letter}; };
        addPattern(score, score.steps, Part::Drums, section.drums.substr(0, kept), drum);
        addPattern(score, score.steps + static_cast<int>(kept), Part::Drums, fill.substr(0, stepsPerBar - kept), drum);
        score.steps += stepsPerBar;
    }
}

} // namespace

Score scoreOf(const Tune& tune) {
    Score score;
    for (const char letter : tune.form)
        addSection(score, tune.sections[letter - 'A'], tune.loops());
    std::ranges::sort(score.notes, {},
                      [](const ScoreNote& note) { return std::tuple(note.step, note.part, note.pitch); });
    return score;
}

} // namespace sortie
