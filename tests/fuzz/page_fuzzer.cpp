#include "game/files/file_reading.h"
#include "game/files/page/page_file.h"
#include "tests/fuzz/round_trip.h"

using namespace sortie;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto read = fuzz::unlessRefused([&] { return levelsOfPage(decodeText(fuzz::toBytes(data, size))); });
    if (!read || !*read)
        return 0;
    const PageLevels& content = **read;
    const QByteArray element = levelsElement(content);
    if (element.count('<') != 2)
        qFatal("text has become markup:\n%s", element.constData());
    const PageLevels again = levelsOfPage("<html>" + element).value();
    const auto isSame = [](const PageLevels::Entry& a, const PageLevels::Entry& b) { return *a.level == *b.level; };
    if (!std::ranges::equal(content.levels, again.levels, isSame) || content.set.has_value() != again.set.has_value())
        qFatal("the page reads back changed from:\n%s", element.constData());
    return 0;
}
