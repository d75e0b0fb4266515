#pragma once

#include "game/scramble/level/level.h"

#include <QObject>
#include <QString>
#include <QTest>

#include <initializer_list>
#include <memory>
#include <string_view>

namespace sortie::test {

bool registerTest(const char* file, QObject* (*make)()) noexcept;

/// A path below tests/data.
QString dataPath(const QString& name);

/// The numbers of a CSV file below tests/data, without its header.
QList<QList<double>> readNumbers(const QString& name);

/// A level of 16 rows that has these at the bottom. A space or a dot is sky.
Level levelEndingWith(std::initializer_list<std::u32string_view> rows);

} // namespace sortie::test

/// Makes a Qt Test class run under the name of its file.
#define SORTIE_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        sortie::test::registerTest(__FILE__, []() -> QObject* { return new (Class); });
