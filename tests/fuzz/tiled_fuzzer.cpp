#include "game/files/tiled/tiled_map.h"
#include "game/files/tiled/tiled_survey.h"
#include "tests/fuzz/round_trip.h"

#include <QList>

using namespace sortie;

/// What follows a form feed stands in for any external tileset, so no file is opened.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QList<QByteArray> parts = fuzz::toBytes(data, size).split('\f');
    const TilesetLoader loadTileset = [&](const QString&) { return parts.value(1); };
    fuzz::unlessRefused([&] { return surveyMap(parts.first()); });
    const auto file = fuzz::unlessRefused([&] { return parseTiledMap(parts.first(), loadTileset); });
    if (!file)
        return 0;
    const QByteArray again = formatTiledMap(file->level, "tiles.png", tilesetGlyphs(file->level));
    if (levelFileFromBytes(again, {}).level != file->level || !surveyMap(again)->extras.isEmpty())
        qFatal("the map reads back changed");
    fuzz::rewritten(*file, LevelForm::Script);
    fuzz::rewritten(*file, LevelForm::Plain);
    return 0;
}
