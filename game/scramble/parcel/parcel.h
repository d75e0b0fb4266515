#pragma once

#include "game/core/replay.h"

#include <string_view>

namespace sortie {

/// What an exported page hands to its module, which has no reader of terrain files.
/// It is no stored format: a page has the very module that its parcel was packed for.
struct Parcel {
    struct Entry {
        std::shared_ptr<const Level> level;
        std::string title;
        std::string scoreKey; ///< These name what the browser keeps about it.
        std::string progressKey;
    };

    std::string setName; ///< Empty for a single level.
    std::string setAuthor;
    std::vector<Entry> levels;
    std::optional<Replay> replay; ///< On the first level. The page opens by showing it.
};

std::string packed(Parcel parcel);
Parcel unpacked(std::string_view bytes);

} // namespace sortie
