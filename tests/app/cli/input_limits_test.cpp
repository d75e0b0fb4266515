#include "game/files/file_reading.h"
#include "tests/app/cli/run_cli.h"
#include "tests/support/test_files.h"
#include "tests/support/test_support.h"

#include <QTemporaryDir>

using namespace sortie;

namespace {

/// The address sanitizer reserves terabytes, so it has an option of its own for the cap.
void capMemory([[maybe_unused]] QProcess& process) {
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("ASAN_OPTIONS", "hard_rss_limit_mb=1024");
    process.setProcessEnvironment(environment);
#elif defined(Q_OS_LINUX)
    process.setChildProcessModifier([] {
        const rlimit gibibyte{1 << 30, 1 << 30};
        setrlimit(RLIMIT_AS, &gibibyte);
    });
#endif
}

/// A zstd frame of run-length blocks, each 128 KiB of zeros.
QByteArray zstdZeros(int blocks) {
    return QByteArray::fromHex("28b52ffd0058" + QByteArray("02001000").repeated(blocks - 1) + "03001000");
}

QByteArray mapOfLayers(int width, int height, const QByteArray& compression, const QByteArray& data, int layers = 1) {
    const QByteArray size = "width='" + QByteArray::number(width) + "' height='" + QByteArray::number(height) + "'";
    const QByteArray layer = "<layer " + size + "><data encoding='base64' compression='" + compression + "'>" +
                             data.toBase64() + "</data></layer>";
    return "<map " + size + ">" + layer.repeated(layers) + "</map>";
}

} // namespace

class InputLimitsTest : public QObject {
    Q_OBJECT

    static void verifyRefused(const char* command, const QByteArray& bytes, const char* words) {
        const QTemporaryDir folder;
        QStringList arguments{command, test::writeBytes(folder.filePath("input"), bytes)};
        if (arguments.first() == "convert")
            arguments << "-";
        const test::CliRun run = test::runCli(arguments, capMemory);
        QVERIFY2(run.err.contains(words), qPrintable(run.err));
        QCOMPARE(run.code, 2);
    }

private slots:
    void terrainPastEachLimit() {
        verifyRefused("convert", QByteArray(maxFileBytes + 1, '\n'), "32 MiB");
        verifyRefused("convert", QByteArray(maxFileBytes, '1'), "100,000 columns");
        verifyRefused("convert", QByteArray("M\n").repeated(1'000'000), "64 rows");
        verifyRefused("convert",
                      "var terrain = [" + QByteArray("'',").repeated(9000) + "].join('" + QByteArray(1'000'000, 'M') +
                          "')",
                      "32 MiB");
    }

    void mapsPastEachLimit() {
        verifyRefused("convert", mapOfLayers(maxColumns + 1, 16, "", ""), "100,000 columns");
        verifyRefused("convert", mapOfLayers(16, maxRows + 1, "", ""), "64 rows");
        verifyRefused("convert",
                      "<map infinite='1'><layer><data encoding='csv'><chunk x='99999999' width='1' "
                      "height='1'>1</chunk></data></layer></map>",
                      "100,000 columns");
    }

    void decompressionBombs() {
        verifyRefused("convert", mapOfLayers(maxColumns, maxRows, "zstd", zstdZeros(32768)), "damaged"); // 4 GiB
        verifyRefused("convert", mapOfLayers(100, 16, "zlib", qCompress(QByteArray(1 << 24, 0)).sliced(4)), "damaged");
        verifyRefused("convert", mapOfLayers(65536, maxRows, "zstd", zstdZeros(128), 1000),
                      "32,000,000 tiles"); // 16 GiB
    }

    void replaysPastEachLimit() {
        const QByteArray start = R"({"format": 1, "game": "scramble", "level": "1", "inputs": [)";
        verifyRefused("replay", start + R"([1000000000000, ""]]})", "5184000 ticks");
        verifyRefused("replay", start + QByteArray("[1],").repeated(2'000'000) + "[1]]}", "3,000,000 values");
        verifyRefused("replay", QByteArray(maxFileBytes + 1, ' '), "32 MiB");
    }
};

SORTIE_TEST(InputLimitsTest)
#include "input_limits_test.moc"
