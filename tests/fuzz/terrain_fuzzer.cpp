#include "round_trip.h"

using namespace sortie;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto file = fuzz::unlessRefused([&] { return levelFileFromBytes(fuzz::toBytes(data, size), {}); });
    if (!file)
        return 0;
    fuzz::rewritten(fuzz::rewritten(*file, LevelForm::Script), LevelForm::Plain);
    const LevelFile back = fuzz::rewritten(fuzz::rewritten(*file, LevelForm::Plain), LevelForm::Script);
    if (back.kept.codeAfter.toUtf8() != file->kept.codeAfter.toUtf8() && !file->kept.codeAfter.isEmpty())
        qFatal("the code after the terrain is lost on the way through plain text");
    return 0;
}
