#pragma once

#include "game/files/file_error.h"

#include <QTest>

namespace sortie::test {

template <typename Work>
QString refusalOf(const Work& work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.message();
    }
    return QStringLiteral("(not refused)");
}

} // namespace sortie::test

/// The expression must throw a FileError whose message holds the words.
#define VERIFY_REFUSED(expression, words)                                                                              \
    do {                                                                                                               \
        const QString refusal = sortie::test::refusalOf([&] { expression; });                                          \
        QVERIFY2(refusal.contains(words), qPrintable(refusal));                                                        \
    } while (false)
