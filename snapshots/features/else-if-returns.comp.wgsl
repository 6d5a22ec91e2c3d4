struct Seeds {
  seeds: array<u32, 64>,
}

struct Results {
  results: array<array<u32, 64>, 32>,
}

@group(0) @binding(0) var<storage> seeds: Seeds;
@group(0) @binding(1) var<storage, read_write> results: Results;
var<private> used: u32;

fn noise(k: u32) -> u32 {
  let x = (seeds.seeds[k & 63u] + 4u * k + 1u) * 0x9e3779b1u;
  return x ^ (x >> 15u);
}

fn pick(x: u32, sum: u32) -> u32 {
  var temp: u32;
  switch 0 {
    default {
      var x_1 = x;
      let x_2 = x_1;
      x_1 = x_2 - 1u;
      if x_2 == 0u {
        temp = sum;
        break;
      }
      let x_3 = x_1;
      x_1 = x_3 - 1u;
      if x_3 == 0u {
        temp = sum;
        break;
      }
      let x_4 = x_1;
      x_1 = x_4 - 1u;
      if x_4 == 0u {
        temp = sum;
        break;
      }
      let x_5 = x_1;
      x_1 = x_5 - 1u;
      if x_5 == 0u {
        temp = sum;
        break;
      }
      let x_6 = x_1;
      x_1 = x_6 - 1u;
      if x_6 == 0u {
        temp = sum;
        break;
      }
      let x_7 = x_1;
      x_1 = x_7 - 1u;
      if x_7 == 0u {
        temp = sum;
        break;
      }
      let x_8 = x_1;
      x_1 = x_8 - 1u;
      if x_8 == 0u {
        temp = sum;
        break;
      }
      let x_9 = x_1;
      x_1 = x_9 - 1u;
      if x_9 == 0u {
        temp = sum;
        break;
      }
      let x_10 = x_1;
      x_1 = x_10 - 1u;
      if x_10 == 0u {
        temp = sum;
        break;
      }
      let x_11 = x_1;
      x_1 = x_11 - 1u;
      if x_11 == 0u {
        temp = sum;
        break;
      }
      let x_12 = x_1;
      x_1 = x_12 - 1u;
      if x_12 == 0u {
        temp = sum;
        break;
      }
      let x_13 = x_1;
      x_1 = x_13 - 1u;
      if x_13 == 0u {
        temp = sum;
        break;
      }
      let x_14 = x_1;
      x_1 = x_14 - 1u;
      if x_14 == 0u {
        temp = sum;
        break;
      }
      let x_15 = x_1;
      x_1 = x_15 - 1u;
      if x_15 == 0u {
        temp = sum;
        break;
      }
      let x_16 = x_1;
      x_1 = x_16 - 1u;
      if x_16 == 0u {
        temp = sum;
        break;
      }
      let x_17 = x_1;
      x_1 = x_17 - 1u;
      if x_17 == 0u {
        temp = sum;
        break;
      }
      let x_18 = x_1;
      x_1 = x_18 - 1u;
      if x_18 == 0u {
        temp = sum;
        break;
      }
      let x_19 = x_1;
      x_1 = x_19 - 1u;
      if x_19 == 0u {
        temp = sum;
        break;
      }
      let x_20 = x_1;
      x_1 = x_20 - 1u;
      if x_20 == 0u {
        temp = sum;
        break;
      }
      let x_21 = x_1;
      x_1 = x_21 - 1u;
      if x_21 == 0u {
        temp = sum;
        break;
      }
      let x_22 = x_1;
      x_1 = x_22 - 1u;
      if x_22 == 0u {
        temp = sum;
        break;
      }
      let x_23 = x_1;
      x_1 = x_23 - 1u;
      if x_23 == 0u {
        temp = sum;
        break;
      }
      let x_24 = x_1;
      x_1 = x_24 - 1u;
      if x_24 == 0u {
        temp = sum;
        break;
      }
      let x_25 = x_1;
      x_1 = x_25 - 1u;
      if x_25 == 0u {
        temp = sum;
        break;
      }
      let x_26 = x_1;
      x_1 = x_26 - 1u;
      if x_26 == 0u {
        temp = sum;
        break;
      }
      let x_27 = x_1;
      x_1 = x_27 - 1u;
      if x_27 == 0u {
        temp = sum;
        break;
      }
      let x_28 = x_1;
      x_1 = x_28 - 1u;
      if x_28 == 0u {
        temp = sum;
        break;
      }
      let x_29 = x_1;
      x_1 = x_29 - 1u;
      if x_29 == 0u {
        temp = sum;
        break;
      }
      let x_30 = x_1;
      x_1 = x_30 - 1u;
      if x_30 == 0u {
        temp = sum;
        break;
      }
      let x_31 = x_1;
      x_1 = x_31 - 1u;
      if x_31 == 0u {
        temp = sum;
        break;
      }
      let x_32 = x_1;
      x_1 = x_32 - 1u;
      if x_32 == 0u {
        temp = sum;
        break;
      }
      let x_33 = x_1;
      x_1 = x_33 - 1u;
      if x_33 == 0u {
        temp = sum;
        break;
      }
      let x_34 = x_1;
      x_1 = x_34 - 1u;
      if x_34 == 0u {
        temp = sum;
        break;
      }
      let x_35 = x_1;
      x_1 = x_35 - 1u;
      if x_35 == 0u {
        temp = sum;
        break;
      }
      let x_36 = x_1;
      x_1 = x_36 - 1u;
      if x_36 == 0u {
        temp = sum;
        break;
      }
      let x_37 = x_1;
      x_1 = x_37 - 1u;
      if x_37 == 0u {
        temp = sum;
        break;
      }
      let x_38 = x_1;
      x_1 = x_38 - 1u;
      if x_38 == 0u {
        temp = sum;
        break;
      }
      let x_39 = x_1;
      x_1 = x_39 - 1u;
      if x_39 == 0u {
        temp = sum;
        break;
      }
      let x_40 = x_1;
      x_1 = x_40 - 1u;
      if x_40 == 0u {
        temp = sum;
        break;
      }
      let x_41 = x_1;
      x_1 = x_41 - 1u;
      if x_41 == 0u {
        temp = sum;
        break;
      }
      let x_42 = x_1;
      x_1 = x_42 - 1u;
      if x_42 == 0u {
        temp = sum;
        break;
      }
      let x_43 = x_1;
      x_1 = x_43 - 1u;
      if x_43 == 0u {
        temp = sum;
        break;
      }
      let x_44 = x_1;
      x_1 = x_44 - 1u;
      if x_44 == 0u {
        temp = sum;
        break;
      }
      let x_45 = x_1;
      x_1 = x_45 - 1u;
      if x_45 == 0u {
        temp = sum;
        break;
      }
      let x_46 = x_1;
      x_1 = x_46 - 1u;
      if x_46 == 0u {
        temp = sum;
        break;
      }
      let x_47 = x_1;
      x_1 = x_47 - 1u;
      if x_47 == 0u {
        temp = sum;
        break;
      }
      let x_48 = x_1;
      x_1 = x_48 - 1u;
      if x_48 == 0u {
        temp = sum;
        break;
      }
      let x_49 = x_1;
      x_1 = x_49 - 1u;
      if x_49 == 0u {
        temp = sum;
        break;
      }
      let x_50 = x_1;
      x_1 = x_50 - 1u;
      if x_50 == 0u {
        temp = sum;
        break;
      }
      let x_51 = x_1;
      x_1 = x_51 - 1u;
      if x_51 == 0u {
        temp = sum;
        break;
      }
      let x_52 = x_1;
      x_1 = x_52 - 1u;
      if x_52 == 0u {
        temp = sum;
        break;
      }
      let x_53 = x_1;
      x_1 = x_53 - 1u;
      if x_53 == 0u {
        temp = sum;
        break;
      }
      let x_54 = x_1;
      x_1 = x_54 - 1u;
      if x_54 == 0u {
        temp = sum;
        break;
      }
      let x_55 = x_1;
      x_1 = x_55 - 1u;
      if x_55 == 0u {
        temp = sum;
        break;
      }
      let x_56 = x_1;
      x_1 = x_56 - 1u;
      if x_56 == 0u {
        temp = sum;
        break;
      }
      let x_57 = x_1;
      x_1 = x_57 - 1u;
      if x_57 == 0u {
        temp = sum;
        break;
      }
      let x_58 = x_1;
      x_1 = x_58 - 1u;
      if x_58 == 0u {
        temp = sum;
        break;
      }
      let x_59 = x_1;
      x_1 = x_59 - 1u;
      if x_59 == 0u {
        temp = sum;
        break;
      }
      let x_60 = x_1;
      x_1 = x_60 - 1u;
      if x_60 == 0u {
        temp = sum;
        break;
      }
      let x_61 = x_1;
      x_1 = x_61 - 1u;
      if x_61 == 0u {
        temp = sum;
        break;
      }
      let x_62 = x_1;
      x_1 = x_62 - 1u;
      if x_62 == 0u {
        temp = sum;
        break;
      }
      let x_63 = x_1;
      x_1 = x_63 - 1u;
      if x_63 == 0u {
        temp = sum;
        break;
      }
      let x_64 = x_1;
      x_1 = x_64 - 1u;
      if x_64 == 0u {
        temp = sum;
        break;
      }
      let x_65 = x_1;
      x_1 = x_65 - 1u;
      if x_65 == 0u {
        temp = sum;
        break;
      }
      let x_66 = x_1;
      x_1 = x_66 - 1u;
      if x_66 == 0u {
        temp = sum;
        break;
      }
      let x_67 = x_1;
      x_1 = x_67 - 1u;
      if x_67 == 0u {
        temp = sum;
        break;
      }
      let x_68 = x_1;
      x_1 = x_68 - 1u;
      if x_68 == 0u {
        temp = sum;
        break;
      }
      let x_69 = x_1;
      x_1 = x_69 - 1u;
      if x_69 == 0u {
        temp = sum;
        break;
      }
      let x_70 = x_1;
      x_1 = x_70 - 1u;
      if x_70 == 0u {
        temp = sum;
        break;
      }
      let x_71 = x_1;
      x_1 = x_71 - 1u;
      if x_71 == 0u {
        temp = sum;
        break;
      }
      let x_72 = x_1;
      x_1 = x_72 - 1u;
      if x_72 == 0u {
        temp = sum;
        break;
      }
      let x_73 = x_1;
      x_1 = x_73 - 1u;
      if x_73 == 0u {
        temp = sum;
        break;
      }
      let x_74 = x_1;
      x_1 = x_74 - 1u;
      if x_74 == 0u {
        temp = sum;
        break;
      }
      let x_75 = x_1;
      x_1 = x_75 - 1u;
      if x_75 == 0u {
        temp = sum;
        break;
      }
      let x_76 = x_1;
      x_1 = x_76 - 1u;
      if x_76 == 0u {
        temp = sum;
        break;
      }
      let x_77 = x_1;
      x_1 = x_77 - 1u;
      if x_77 == 0u {
        temp = sum;
        break;
      }
      let x_78 = x_1;
      x_1 = x_78 - 1u;
      if x_78 == 0u {
        temp = sum;
        break;
      }
      let x_79 = x_1;
      x_1 = x_79 - 1u;
      if x_79 == 0u {
        temp = sum;
        break;
      }
      let x_80 = x_1;
      x_1 = x_80 - 1u;
      if x_80 == 0u {
        temp = sum;
        break;
      }
      let x_81 = x_1;
      x_1 = x_81 - 1u;
      if x_81 == 0u {
        temp = sum;
        break;
      }
      let x_82 = x_1;
      x_1 = x_82 - 1u;
      if x_82 == 0u {
        temp = sum;
        break;
      }
      let x_83 = x_1;
      x_1 = x_83 - 1u;
      if x_83 == 0u {
        temp = sum;
        break;
      }
      let x_84 = x_1;
      x_1 = x_84 - 1u;
      if x_84 == 0u {
        temp = sum;
        break;
      }
      let x_85 = x_1;
      x_1 = x_85 - 1u;
      if x_85 == 0u {
        temp = sum;
        break;
      }
      let x_86 = x_1;
      x_1 = x_86 - 1u;
      if x_86 == 0u {
        temp = sum;
        break;
      }
      let x_87 = x_1;
      x_1 = x_87 - 1u;
      if x_87 == 0u {
        temp = sum;
        break;
      }
      let x_88 = x_1;
      x_1 = x_88 - 1u;
      if x_88 == 0u {
        temp = sum;
        break;
      }
      let x_89 = x_1;
      x_1 = x_89 - 1u;
      if x_89 == 0u {
        temp = sum;
        break;
      }
      let x_90 = x_1;
      x_1 = x_90 - 1u;
      if x_90 == 0u {
        temp = sum;
        break;
      }
      let x_91 = x_1;
      x_1 = x_91 - 1u;
      if x_91 == 0u {
        temp = sum;
        break;
      }
      let x_92 = x_1;
      x_1 = x_92 - 1u;
      if x_92 == 0u {
        temp = sum;
        break;
      }
      let x_93 = x_1;
      x_1 = x_93 - 1u;
      if x_93 == 0u {
        temp = sum;
        break;
      }
      let x_94 = x_1;
      x_1 = x_94 - 1u;
      if x_94 == 0u {
        temp = sum;
        break;
      }
      let x_95 = x_1;
      x_1 = x_95 - 1u;
      if x_95 == 0u {
        temp = sum;
        break;
      }
      let x_96 = x_1;
      x_1 = x_96 - 1u;
      if x_96 == 0u {
        temp = sum;
        break;
      }
      let x_97 = x_1;
      x_1 = x_97 - 1u;
      if x_97 == 0u {
        temp = sum;
        break;
      }
      let x_98 = x_1;
      x_1 = x_98 - 1u;
      if x_98 == 0u {
        temp = sum;
        break;
      }
      let x_99 = x_1;
      x_1 = x_99 - 1u;
      if x_99 == 0u {
        temp = sum;
        break;
      }
      let x_100 = x_1;
      x_1 = x_100 - 1u;
      if x_100 == 0u {
        temp = sum;
        break;
      }
      let x_101 = x_1;
      x_1 = x_101 - 1u;
      if x_101 == 0u {
        temp = sum;
        break;
      }
      let x_102 = x_1;
      x_1 = x_102 - 1u;
      if x_102 == 0u {
        temp = sum;
        break;
      }
      let x_103 = x_1;
      x_1 = x_103 - 1u;
      if x_103 == 0u {
        temp = sum;
        break;
      }
      let x_104 = x_1;
      x_1 = x_104 - 1u;
      if x_104 == 0u {
        temp = sum;
        break;
      }
      let x_105 = x_1;
      x_1 = x_105 - 1u;
      if x_105 == 0u {
        temp = sum;
        break;
      }
      let x_106 = x_1;
      x_1 = x_106 - 1u;
      if x_106 == 0u {
        temp = sum;
        break;
      }
      let x_107 = x_1;
      x_1 = x_107 - 1u;
      if x_107 == 0u {
        temp = sum;
        break;
      }
      let x_108 = x_1;
      x_1 = x_108 - 1u;
      if x_108 == 0u {
        temp = sum;
        break;
      }
      let x_109 = x_1;
      x_1 = x_109 - 1u;
      if x_109 == 0u {
        temp = sum;
        break;
      }
      let x_110 = x_1;
      x_1 = x_110 - 1u;
      if x_110 == 0u {
        temp = sum;
        break;
      }
      let x_111 = x_1;
      x_1 = x_111 - 1u;
      if x_111 == 0u {
        temp = sum;
        break;
      }
      let x_112 = x_1;
      x_1 = x_112 - 1u;
      if x_112 == 0u {
        temp = sum;
        break;
      }
      let x_113 = x_1;
      x_1 = x_113 - 1u;
      if x_113 == 0u {
        temp = sum;
        break;
      }
      let x_114 = x_1;
      x_1 = x_114 - 1u;
      if x_114 == 0u {
        temp = sum;
        break;
      }
      let x_115 = x_1;
      x_1 = x_115 - 1u;
      if x_115 == 0u {
        temp = sum;
        break;
      }
      let x_116 = x_1;
      x_1 = x_116 - 1u;
      if x_116 == 0u {
        temp = sum;
        break;
      }
      let x_117 = x_1;
      x_1 = x_117 - 1u;
      if x_117 == 0u {
        temp = sum;
        break;
      }
      let x_118 = x_1;
      x_1 = x_118 - 1u;
      if x_118 == 0u {
        temp = sum;
        break;
      }
      let x_119 = x_1;
      x_1 = x_119 - 1u;
      if x_119 == 0u {
        temp = sum;
        break;
      }
      let x_120 = x_1;
      x_1 = x_120 - 1u;
      if x_120 == 0u {
        temp = sum;
        break;
      }
      let x_121 = x_1;
      x_1 = x_121 - 1u;
      if x_121 == 0u {
        temp = sum;
        break;
      }
      let x_122 = x_1;
      x_1 = x_122 - 1u;
      if x_122 == 0u {
        temp = sum;
        break;
      }
      let x_123 = x_1;
      x_1 = x_123 - 1u;
      if x_123 == 0u {
        temp = sum;
        break;
      }
      let x_124 = x_1;
      x_1 = x_124 - 1u;
      if x_124 == 0u {
        temp = sum;
        break;
      }
      let x_125 = x_1;
      x_1 = x_125 - 1u;
      if x_125 == 0u {
        temp = sum;
        break;
      }
      let x_126 = x_1;
      x_1 = x_126 - 1u;
      if x_126 == 0u {
        temp = sum;
        break;
      }
      let x_127 = x_1;
      x_1 = x_127 - 1u;
      if x_127 == 0u {
        temp = sum;
        break;
      }
      let x_128 = x_1;
      x_1 = x_128 - 1u;
      if x_128 == 0u {
        temp = sum;
        break;
      }
      let x_129 = x_1;
      x_1 = x_129 - 1u;
      if x_129 == 0u {
        temp = sum;
        break;
      }
      let x_130 = x_1;
      x_1 = x_130 - 1u;
      if x_130 == 0u {
        temp = sum;
        break;
      }
      let x_131 = x_1;
      x_1 = x_131 - 1u;
      if x_131 == 0u {
        temp = sum;
        break;
      }
      let x_132 = x_1;
      x_1 = x_132 - 1u;
      if x_132 == 0u {
        temp = sum;
        break;
      }
      let x_133 = x_1;
      x_1 = x_133 - 1u;
      if x_133 == 0u {
        temp = sum;
        break;
      }
      let x_134 = x_1;
      x_1 = x_134 - 1u;
      if x_134 == 0u {
        temp = sum;
        break;
      }
      let x_135 = x_1;
      x_1 = x_135 - 1u;
      if x_135 == 0u {
        temp = sum;
        break;
      }
      let x_136 = x_1;
      x_1 = x_136 - 1u;
      if x_136 == 0u {
        temp = sum;
        break;
      }
      let x_137 = x_1;
      x_1 = x_137 - 1u;
      if x_137 == 0u {
        temp = sum;
        break;
      }
      let x_138 = x_1;
      x_1 = x_138 - 1u;
      if x_138 == 0u {
        temp = sum;
        break;
      }
      let x_139 = x_1;
      x_1 = x_139 - 1u;
      if x_139 == 0u {
        temp = sum;
        break;
      }
      let x_140 = x_1;
      x_1 = x_140 - 1u;
      if x_140 == 0u {
        temp = sum;
        break;
      }
      let x_141 = x_1;
      x_1 = x_141 - 1u;
      if x_141 == 0u {
        temp = sum;
        break;
      }
      let x_142 = x_1;
      x_1 = x_142 - 1u;
      if x_142 == 0u {
        temp = sum;
        break;
      }
      let x_143 = x_1;
      x_1 = x_143 - 1u;
      if x_143 == 0u {
        temp = sum;
        break;
      }
      let x_144 = x_1;
      x_1 = x_144 - 1u;
      if x_144 == 0u {
        temp = sum;
        break;
      }
      let x_145 = x_1;
      x_1 = x_145 - 1u;
      if x_145 == 0u {
        temp = sum;
        break;
      }
      temp = x_1;
    }
  }
  return temp;
}

fn put(v: u32, gl_LocalInvocationIndex: u32) {
  let used_1 = used;
  used = used_1 + 1u;
  results.results[gl_LocalInvocationIndex][used_1] = v;
}

@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) gl_LocalInvocationIndex: u32) {
  used = 0u;
  put(pick(gl_LocalInvocationIndex * 25u, noise(gl_LocalInvocationIndex)), gl_LocalInvocationIndex);
}
