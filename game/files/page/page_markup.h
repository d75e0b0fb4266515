#pragma once

#include <QJsonDocument>
#include <QJsonObject>

/// The elements in which an exported page carries data. Nothing in the data can end them.
namespace sortie {

inline QByteArray jsonElement(const QByteArray& id, const QJsonObject& json) {
    return R"(<script type="application/json" id=")" + id + "\">" +
           QJsonDocument(json).toJson(QJsonDocument::Compact).replace('<', "\\u003c") + "</script>\n";
}

/// As zlib in base64.
inline QByteArray packedElement(const QByteArray& id, const QByteArray& bytes, int effort = 9) {
    constexpr int qtHeaderBytes = 4;
    return R"(<script type="text/plain" id=")" + id + "\">" +
           qCompress(bytes, effort).sliced(qtHeaderBytes).toBase64() + "</script>\n";
}

} // namespace sortie
