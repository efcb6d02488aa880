// The JVM's instructions, in the order of their codes.
#pragma once

#include <cstdint>
#include <string_view>

namespace pasj::jvm {

// clang-format off
enum class Opcode : std::uint8_t {
  Nop, AconstNull, IconstM1, Iconst0, Iconst1, Iconst2, Iconst3, Iconst4, Iconst5, Lconst0,
  Lconst1, Fconst0, Fconst1, Fconst2, Dconst0, Dconst1, Bipush, Sipush, Ldc, LdcW, Ldc2W, Iload,
  Lload, Fload, Dload, Aload, Iload0, Iload1, Iload2, Iload3, Lload0, Lload1, Lload2, Lload3,
  Fload0, Fload1, Fload2, Fload3, Dload0, Dload1, Dload2, Dload3, Aload0, Aload1, Aload2, Aload3,
  Iaload, Laload, Faload, Daload, Aaload, Baload, Caload, Saload, Istore, Lstore, Fstore, Dstore,
  Astore, Istore0, Istore1, Istore2, Istore3, Lstore0, Lstore1, Lstore2, Lstore3, Fstore0,
  Fstore1, Fstore2, Fstore3, Dstore0, Dstore1, Dstore2, Dstore3, Astore0, Astore1, Astore2,
  Astore3, Iastore, Lastore, Fastore, Dastore, Aastore, Bastore, Castore, Sastore, Pop, Pop2, Dup,
  DupX1, DupX2, Dup2, Dup2X1, Dup2X2, Swap, Iadd, Ladd, Fadd, Dadd, Isub, Lsub, Fsub, Dsub, Imul,
  Lmul, Fmul, Dmul, Idiv, Ldiv, Fdiv, Ddiv, Irem, Lrem, Frem, Drem, Ineg, Lneg, Fneg, Dneg, Ishl,
  Lshl, Ishr, Lshr, Iushr, Lushr, Iand, Land, Ior, Lor, Ixor, Lxor, Iinc, I2l, I2f, I2d, L2i, L2f,
  L2d, F2i, F2l, F2d, D2i, D2l, D2f, I2b, I2c, I2s, Lcmp, Fcmpl, Fcmpg, Dcmpl, Dcmpg, Ifeq, Ifne,
  Iflt, Ifge, Ifgt, Ifle, IfIcmpeq, IfIcmpne, IfIcmplt, IfIcmpge, IfIcmpgt, IfIcmple, IfAcmpeq,
  IfAcmpne, Goto, Jsr, Ret, Tableswitch, Lookupswitch, Ireturn, Lreturn, Freturn, Dreturn,
  Areturn, Return, Getstatic, Putstatic, Getfield, Putfield, Invokevirtual, Invokespecial,
  Invokestatic, Invokeinterface, Invokedynamic, New, Newarray, Anewarray, Arraylength, Athrow,
  Checkcast, Instanceof, Monitorenter, Monitorexit, Wide, Multianewarray, Ifnull, Ifnonnull,
  GotoW,
};

/// The mnemonics, with a space after each.
inline constexpr std::string_view mnemonics =
    "nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 "
    "lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload "
    "lload fload dload aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 "
    "fload_0 fload_1 fload_2 fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 "
    "aload_3 iaload laload faload daload aaload baload caload saload istore lstore fstore dstore "
    "astore istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 "
    "fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 "
    "astore_3 iastore lastore fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 "
    "dup_x2 dup2 dup2_x1 dup2_x2 swap iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul "
    "idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr "
    "iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s "
    "lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt "
    "if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch "
    "ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield "
    "invokevirtual invokespecial invokestatic invokeinterface invokedynamic new newarray "
    "anewarray arraylength athrow checkcast instanceof monitorenter monitorexit wide "
    "multianewarray ifnull ifnonnull goto_w ";
// clang-format on

/// Returns the opcode `distance` codes after `opcode`, as from `iadd` to `ladd`.
constexpr Opcode operator+(Opcode base, int distance) {
  return static_cast<Opcode>(static_cast<int>(base) + distance);
}

} // namespace pasj::jvm
