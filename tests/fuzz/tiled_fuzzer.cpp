#include "game/files/tiled/tiled_map.h"
#include "tests/fuzz/round_trip.h"

#include <QList>

using namespace sortie;

/// What follows a form feed stands in for any external tileset, so no file is opened.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QList<QByteArray> parts = fuzz::toBytes(data, size).split('\f');
    const TilesetLoader loadTileset = [&](const QString&) { return parts.value(1); };
    const auto file = fuzz::unlessRefused([&] { return parseTiledMap(parts.first(), loadTileset); });
    if (!file)
        return 0;
    const LevelFile again = levelFileFromBytes(formatTiledMap(file->level, "tiles.png"), {});
    if (again.level != file->level || again.holdsMore)
        qFatal("the map reads back changed");
    fuzz::rewritten(*file, LevelForm::Script);
    fuzz::rewritten(*file, LevelForm::Plain);
    return 0;
}
