#include "core/base/json_fields.h"

#include "core/base/wording.h"

#include <QJsonDocument>

namespace playatlas {

JsonFields JsonFields::ofFile(const QByteArray& text, const QString& format, int newestVersion) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Error(Tr::tr("Line %1 is not valid JSON: %2.")
                        .arg(text.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));
    }
    JsonFields fields(document.object(), {});
    if (!document.isObject() || (fields.has("format") && fields.text("format") != format)) {
        throw fields.wrong("format", Tr::tr("it must be %1").arg(quoted(format)));
    }
    if (fields.number("version", 1).value_or(1) > newestVersion) {
        throw fields.wrong("version", Tr::tr("a newer Playatlas wrote this file"));
    }
    return fields;
}

Error JsonFields::wrong(const QString& name, const QString& cause) const {
    //: %2 is a cause, such as "it is missing".
    return Error(Tr::tr("Field %1: %2.")
                     .arg(quoted(path_ + name), cause.endsWith(u'.') ? cause.chopped(1) : cause));
}

void JsonFields::require(const QStringList& names) const {
    for (const QString& name : names) {
        if (!has(name)) {
            throw wrong(name, Tr::tr("it is missing"));
        }
    }
}

QJsonValue JsonFields::take(const QString& name, QJsonValue::Type type, const QString& expected) {
    asked_ << name;
    QJsonValue value = object_.value(name);
    if (!value.isUndefined() && value.type() != type) {
        throw wrong(name, expected);
    }
    return value;
}

QJsonArray JsonFields::takeList(const QString& name, QJsonValue::Type itemType,
                                const QString& expected) {
    QJsonArray items = take(name, QJsonValue::Array, expected).toArray();
    for (const auto& item : std::as_const(items)) {
        if (item.type() != itemType) {
            throw wrong(name, expected);
        }
    }
    return items;
}

QString JsonFields::text(const QString& name) {
    return take(name, QJsonValue::String, Tr::tr("it must be text in quotation marks")).toString();
}

QStringList JsonFields::texts(const QString& name) {
    if (object_.value(name).isString()) {
        return {text(name)};
    }
    QStringList all;
    for (const auto& item :
         takeList(name, QJsonValue::String, Tr::tr("it must be a list of texts"))) {
        all << item.toString();
    }
    return all;
}

std::vector<double> JsonFields::numbers(const QString& name) {
    std::vector<double> all;
    for (const auto& item :
         takeList(name, QJsonValue::Double, Tr::tr("it must be a list of numbers"))) {
        all.push_back(item.toDouble());
    }
    return all;
}

std::optional<double> JsonFields::number(const QString& name, double least, double most) {
    const QJsonValue value = take(name, QJsonValue::Double, Tr::tr("it must be a number"));
    if (value.isUndefined()) {
        return std::nullopt;
    }
    if (value.toDouble() < least || value.toDouble() > most) {
        throw wrong(name, value.toDouble() < least
                              ? Tr::tr("it must be at least %1").arg(exactNumber(least))
                              : Tr::tr("it must be at most %1").arg(exactNumber(most)));
    }
    return value.toDouble();
}

std::optional<bool> JsonFields::truth(const QString& name) {
    const QJsonValue value = take(name, QJsonValue::Bool, Tr::tr("it must be true or false"));
    return value.isUndefined() ? std::nullopt : std::optional(value.toBool());
}

std::optional<std::size_t> JsonFields::choice(const QString& name, const QStringList& words) {
    const QString word = text(name);
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (has(name) && words[index].compare(word, Qt::CaseInsensitive) == 0) {
            return index;
        }
    }
    if (has(name)) {
        throw wrong(name, Tr::tr("%1 is not one of %2").arg(quoted(word), words.join(", ")));
    }
    return std::nullopt;
}

JsonFields JsonFields::object(const QString& name) {
    return {take(name, QJsonValue::Object, Tr::tr("it must be an object in braces")).toObject(),
            path_ + name + u'.'};
}

std::vector<JsonFields> JsonFields::objects(const QString& name) {
    std::vector<JsonFields> all;
    for (const auto& item :
         takeList(name, QJsonValue::Object, Tr::tr("it must be a list of objects"))) {
        all.emplace_back(item.toObject(), path_ + name + QString("[%1].").arg(all.size()));
    }
    return all;
}

void JsonFields::finish() const {
    for (const QString& name : object_.keys()) {
        if (!asked_.contains(name)) {
            throw wrong(
                name,
                Tr::tr("there is no such field here; the fields are %1").arg(asked_.join(", ")));
        }
    }
}

QJsonObject withoutEmptyFields(QJsonObject object) {
    for (const QString& name : object.keys()) {
        QJsonValue value = object.value(name);
        if (value.isObject()) {
            value = withoutEmptyFields(value.toObject());
        } else if (value.isArray()) {
            QJsonArray items;
            for (const auto& item : value.toArray()) {
                items << (item.isObject() ? QJsonValue(withoutEmptyFields(item.toObject()))
                                          : QJsonValue(item));
            }
            value = items;
        }
        const bool empty =
            value.isNull() || value == QString() || value == QJsonArray() || value == QJsonObject();
        object.insert(name, empty ? QJsonValue(QJsonValue::Undefined) : value);
    }
    return object;
}

QByteArray jsonFile(QJsonObject fields, const QString& format, int version) {
    fields["format"] = format;
    fields["version"] = version;
    return QJsonDocument(withoutEmptyFields(std::move(fields))).toJson();
}

} // namespace playatlas
