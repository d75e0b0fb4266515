#pragma once

#include "tests/desktop/private_desktop.h"

#include <QTest>

#include <memory>

namespace sortie::test {

/// A test whose cases share one desktop.
class DesktopTest : public QObject {
    Q_OBJECT

protected:
    std::unique_ptr<PrivateDesktop> m_desktop;

private slots:
    void initTestCase() {
        if (!PrivateDesktop::isInstalled())
            QSKIP("Xvfb, Openbox, xdotool or setxkbmap is not installed");
        m_desktop = std::make_unique<PrivateDesktop>();
    }
    void cleanupTestCase() { m_desktop.reset(); }
};

} // namespace sortie::test
