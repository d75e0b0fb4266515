#include "game/files/file_reading.h"
#include "game/files/terrain/host_script.h"
#include "game/files/terrain/terrain_text.h"
#include "tests/fuzz/round_trip.h"

using namespace sortie;

namespace {

void pasteAndCopy(const QString& text) {
    const auto pasted = fuzz::unlessRefused([&] { return parsePasted(text); });
    if (pasted && parsePasted(rowsToText(pasted->level)).level != pasted->level)
        qFatal("a copy pastes changed");
}

void exportInto(const QString& text) {
    const auto script = fuzz::unlessRefused([&] { return HostScript::find(text); }).value_or(std::nullopt);
    if (!script)
        return;
    Level level(1);
    level.settings.name = "Fuzzed";
    if (script->withLevel(level, false, [](const QString&) { return true; }).count(u"Fuzzed") == 0)
        qFatal("an export leaves out the level's name");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto text = fuzz::unlessRefused([&] { return decodeText(fuzz::toBytes(data, size)); })) {
        pasteAndCopy(*text);
        exportInto(*text);
    }
    const auto file = fuzz::unlessRefused([&] { return levelFileFromBytes(fuzz::toBytes(data, size), {}); });
    if (!file)
        return 0;
    fuzz::rewritten(fuzz::rewritten(*file, LevelForm::Plain), LevelForm::Script);
    const LevelFile script = fuzz::rewritten(*file, LevelForm::Script);
    fuzz::rewritten(script, LevelForm::Plain);
    if (!script.kept.codeAfter.toUtf8().startsWith(file->kept.codeAfter.toUtf8()))
        qFatal("the code after the terrain is lost in a save");
    return 0;
}
