#include "tests/fuzz/round_trip.h"

using namespace sortie;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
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
