// Using the members of records, objects, classes and interfaces.
#pragma once

#include "sema/expressions/calls.h"

namespace pasj {

/// The structure from which a dot after `receiver` selects; null if there is none.
const Structure *findMemberStructure(const BoundNode *receiver);
/// Returns true if code here may access `member` on a value of `receiverType`.
bool isAccessible(const Context &context, const Symbol &member, const Type *receiverType);
/// The member `name` that code here can access on `receiver`, a helper's first; else null.
Symbol *findVisibleMember(const Context &context, const BoundNode *receiver, Name name,
                          bool withHelpers = true);
/// The members that code here can access on `receiver`, in the order of `findVisibleMember`'s
/// search.
std::vector<const Symbol *> collectAccessibleMembers(const Context &context,
                                                     const BoundNode *receiver);
const Property *findDefaultProperty(const Context &context, const BoundNode *receiver);
/// Resolves the expression before a dot to a type name or a value, with Delphi's implicit `^`.
const BoundNode *resolveReceiver(Context &context, const BoundNode *unresolved);
/// `receiver.name`.
const BoundNode *selectMember(Context &context, const BoundNode *receiver, Node name);
/// A field or a property.
const BoundNode *bindMember(Context &context, const Symbol &member, const BoundNode *receiver);
const BoundNode *bindProperty(Context &context, const Property &property,
                              const BoundNode *receiver);
/// Consumes as many `indices` as the property `base`, or its default property, has parameters.
/// Returns null if there is no such property, with `base` resolved to a value.
const BoundNode *indexProperty(Context &context, const BoundNode *&base, NodeSpan &indices);
const BoundNode *assignProperty(Context &context, const BoundNode *accessor,
                                const BoundNode *value);

const BoundNode *callMethod(Context &context, const Routine &method, const BoundNode *receiver,
                            NodeSpan arguments, bool isInherited);
/// A call written as `Name` or `Name(arguments)`, of a method of `receiver`.
const BoundNode *callMethodNamed(Context &context, const BoundNode *receiver, Node call);
const BoundNode *createMethodValue(Context &context, const Routine &method,
                                   const BoundNode *receiver, const Type *type);
const BoundNode *checkInherited(Context &context, Node node);

Cost computeObjectCost(const Type *from, const Type *to);
/// A class's name as a value. Any other type's name is an error.
const BoundNode *createClassValue(Context &context, const Type *type);
/// A TGuid from its text in braces.
const BoundNode *checkGuidValue(Context &context, std::string_view text);
/// `is` or `as`.
const BoundNode *checkTypeTest(Context &context, Tok op, const BoundNode *object,
                               const BoundNode *type);

} // namespace pasj
