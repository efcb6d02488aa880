// Queries about the ancestors of classes, objects and interfaces.
#pragma once

#include "model/symbol.h"

namespace pasj {

/// Returns true if `type` is `ancestor` or descends from it.
bool inheritsFrom(const Type *type, const Type *ancestor);
/// The property to which the class `type` delegates `interface`; else null.
const Property *findDelegateProperty(const Type *type, const Type *interface);
/// Whether an object type has virtual methods, a constructor or a destructor.
bool hasVirtualTable(const Type *object);
/// `type` or its ancestor, whichever is the Java class `binaryName`; else null.
const Type *findJavaAncestor(const Type *type, std::string_view binaryName);
/// The one abstract method of a functional interface; else null.
const Routine *findFunctionalMethod(const Type *type);
bool isJavaConstructor(const Routine &routine);
/// The ancestor of the class or interface `type` that is the Java class `binaryName`, and its
/// distance from `type`; else null.
std::pair<const Type *, int> findAncestor(const Type *type, std::string_view binaryName);

/// Returns true for a constructor that can instantiate a Pascal class: not that of a helper, a
/// record, an `object` or a class with a Java ancestor.
bool isInstantiatingConstructor(const Routine &routine);
/// Returns the method `name` of TObject, as seen from `unit`. It must exist.
const Routine &getRootMethod(const Unit &unit, Name name);

} // namespace pasj
