#pragma once

#include <QImage>
#include <QJsonObject>
#include <QMap>
#include <QProcess>
#include <QTemporaryDir>

namespace sortie::test {

/// What every Chromium that is started here needs: a profile of its own, and no errands on the network.
QStringList chromiumCommand(const QString& profile);

/// A headless Chromium with one tab at a time, driven by its DevTools protocol. Failures throw std::runtime_error.
class Chromium {
public:
    struct Device {
        QSize size{1024, 580};
        double pixelRatio = 1;
        bool isPhone = false;
        QString language = "en-GB";
    };

    Chromium();
    ~Chromium();

    /// With nothing stored. `script` runs in each document before its own.
    void openTab(const Device& device, const QString& script);
    /// An https address is answered from `served`, and never by a server.
    void go(const QString& url);
    /// In the document that was made last, which is a frame's if there is one. Promises are waited for.
    QJsonValue evaluate(const QString& expression);
    /// For the tab.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});

    void setKey(const QString& code, const QString& key, bool down);
    /// The fingers that are on the screen from now on.
    void touch(const QList<QPointF>& fingers);
    void click(QPointF place);
    QImage screenshot();
    /// The path of the next file that is downloaded.
    QString waitForDownload();

    QMap<QString, QByteArray> served;
    QStringList requests; ///< Of the tab, apart from data: addresses.
    QStringList errors;

private:
    int send(const QString& method, const QJsonObject& parameters, const QString& session);
    QJsonObject callIn(const QString& session, const QString& method, const QJsonObject& parameters);
    QJsonObject receive();
    void note(const QString& event, const QJsonObject& details);

    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unread;
    int m_lastId = 0;
    QString m_profile;
    QString m_session;
    int m_document = 0;
    bool m_loaded = false;
    QStringList m_downloads;
};

} // namespace sortie::test
