#pragma once

/// Of the X server that the program is on.
namespace sortie::test {

void blankScreen();
bool isScreenBlank();

} // namespace sortie::test
