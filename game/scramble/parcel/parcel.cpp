#include "game/scramble/parcel/parcel.h"

#include "game/scramble/level/level.h"

#include <ranges>

namespace sortie {
namespace {

// Both take a number seven bits at a time, the lowest first.

struct Packer {
    void number(std::uint32_t& value) {
        std::uint32_t rest = value;
        for (; rest > 127; rest >>= 7)
            bytes += static_cast<char>(rest | 128);
        bytes += static_cast<char>(rest);
    }
    std::string bytes;
};

struct Unpacker {
    void number(std::uint32_t& value) {
        value = 0;
        for (int shift = 0, byte = 128; byte > 127; shift += 7) {
            byte = static_cast<unsigned char>(bytes[used++]);
            value |= (byte & 127U) << shift;
        }
    }
    std::string_view bytes;
    std::size_t used = 0;
};

/// Goes through a parcel's parts, so that packing and unpacking cannot disagree. The parts are named by structured
/// bindings, which stop compiling when a type gains a member.
template <typename Way>
class Carrier {
public:
    Way way;

    template <typename... Parts>
    void all(Parts&... parts) {
        (carry(parts), ...);
    }

private:
    template <typename Number>
        requires std::is_scalar_v<Number>
    void carry(Number& value) {
        auto number = static_cast<std::uint32_t>(value);
        way.number(number);
        value = static_cast<Number>(number);
    }
    void carry(char& byte) { carry(reinterpret_cast<unsigned char&>(byte)); }
    template <std::ranges::range List>
    void carry(List& list) {
        if constexpr (requires { list.resize(0); }) {
            std::size_t size = list.size();
            carry(size);
            list.resize(size);
        }
        for (auto& each : list)
            carry(each);
    }
    template <typename Value>
    void carry(std::optional<Value>& optional) {
        bool isThere = optional.has_value();
        carry(isThere);
        if (isThere)
            carry(optional ? *optional : optional.emplace());
    }

    void carry(Waves& waves) {
        auto& [launch, ufos, fireballs, rate] = waves;
        all(launch, ufos, fireballs, rate);
    }
    void carry(StageStyle& style) {
        auto& [look, name] = style;
        all(look, name);
    }
    void carry(LevelSettings& settings) {
        auto& [name, author, waves, wide, description, styles] = settings;
        all(name, author, waves, wide, description, styles);
    }
    void carry(std::shared_ptr<const Level>& shared) {
        Level level = shared ? *shared : Level();
        Cell size{level.columns(), level.rows()};
        all(size, level.settings);
        level.resize(size.column, size.row);
        // Most cells are as the one to their left, and then take one byte.
        for (Cell cell; cell.column < size.column; ++cell.column) {
            for (cell.row = 0; cell.row < size.row; ++cell.row) {
                const auto left = static_cast<std::uint32_t>(level.at({cell.column - 1, cell.row}));
                std::uint32_t change = static_cast<std::uint32_t>(level.at(cell)) ^ left;
                way.number(change);
                level.set(cell, static_cast<Glyph>(change ^ left));
            }
        }
        shared = std::make_shared<const Level>(std::move(level));
    }
    void carry(Cell& cell) { all(cell.column, cell.row); }
    void carry(Hold& hold) {
        auto& [buttons, pointing, pointer] = hold.input;
        all(hold.ticks, buttons, pointing, pointer.x, pointer.y);
    }
    void carry(Outcome& outcome) {
        auto& [ticks, score, deaths, cleared] = outcome;
        all(ticks, score, deaths, cleared);
    }
    void carry(Replay& replay) {
        auto& [seed, levelOfParcel, marker, startCell, ships] = replay.setup;
        all(replay.game, seed, marker, startCell, ships, replay.inputs, replay.result);
    }
    void carry(Parcel::Entry& entry) {
        auto& [level, title, scoreKey, progressKey] = entry;
        all(level, title, scoreKey, progressKey);
    }
    void carry(Parcel& parcel) {
        auto& [setName, setAuthor, levels, replay] = parcel;
        all(setName, setAuthor, levels, replay);
    }
};

} // namespace

std::string packed(Parcel parcel) {
    Carrier<Packer> carrier;
    carrier.all(parcel);
    return std::move(carrier.way.bytes);
}

Parcel unpacked(std::string_view bytes) {
    Parcel parcel;
    Carrier<Unpacker>{{bytes}}.all(parcel);
    if (parcel.replay)
        parcel.replay->setup.level = parcel.levels.front().level;
    return parcel;
}

} // namespace sortie
