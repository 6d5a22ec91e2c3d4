struct Data {
  d: array<u32>,
}

const next_float = 128u;

@group(0) @binding(0) var<storage, read_write> data: Data;
var<private> next_int: u32;

fn U(k: i32) -> u32 {
  return data.d[k];
}

fn pick(k: u32) -> u32 {
  if k == 0u {
    return 0u;
  } else if k == 1u {
    return 7u;
  } else if k == 2u {
    return 14u;
  } else if k == 3u {
    return 21u;
  } else if k == 4u {
    return 28u;
  } else if k == 5u {
    return 35u;
  } else if k == 6u {
    return 42u;
  } else if k == 7u {
    return 49u;
  } else if k == 8u {
    return 56u;
  } else if k == 9u {
    return 63u;
  } else if k == 10u {
    return 70u;
  } else if k == 11u {
    return 77u;
  } else if k == 12u {
    return 84u;
  } else if k == 13u {
    return 91u;
  } else if k == 14u {
    return 98u;
  } else if k == 15u {
    return 105u;
  } else if k == 16u {
    return 112u;
  } else if k == 17u {
    return 119u;
  } else if k == 18u {
    return 126u;
  } else if k == 19u {
    return 133u;
  } else if k == 20u {
    return 140u;
  } else if k == 21u {
    return 147u;
  } else if k == 22u {
    return 154u;
  } else {
    var done = false;
    var temp: u32;
    switch 0 {
      default {
        if k == 23u {
          temp = 161u;
          done = true;
          break;
        }
        if k == 24u {
          temp = 168u;
          done = true;
          break;
        }
        if k == 25u {
          temp = 175u;
          done = true;
          break;
        }
        if k == 26u {
          temp = 182u;
          done = true;
          break;
        }
        if k == 27u {
          temp = 189u;
          done = true;
          break;
        }
        if k == 28u {
          temp = 196u;
          done = true;
          break;
        }
        if k == 29u {
          temp = 203u;
          done = true;
          break;
        }
        if k == 30u {
          temp = 210u;
          done = true;
          break;
        }
        if k == 31u {
          temp = 217u;
          done = true;
          break;
        }
        if k == 32u {
          temp = 224u;
          done = true;
          break;
        }
        if k == 33u {
          temp = 231u;
          done = true;
          break;
        }
        if k == 34u {
          temp = 238u;
          done = true;
          break;
        }
        if k == 35u {
          temp = 245u;
          done = true;
          break;
        }
        if k == 36u {
          temp = 252u;
          done = true;
          break;
        }
        if k == 37u {
          temp = 259u;
          done = true;
          break;
        }
        if k == 38u {
          temp = 266u;
          done = true;
        }
      }
    }
    if done {
      return temp;
    }
    var done_1 = false;
    var temp_1: u32;
    switch 0 {
      default {
        if k == 39u {
          temp_1 = 273u;
          done_1 = true;
          break;
        }
        if k == 40u {
          temp_1 = 280u;
          done_1 = true;
          break;
        }
        if k == 41u {
          temp_1 = 287u;
          done_1 = true;
          break;
        }
        if k == 42u {
          temp_1 = 294u;
          done_1 = true;
          break;
        }
        if k == 43u {
          temp_1 = 301u;
          done_1 = true;
          break;
        }
        if k == 44u {
          temp_1 = 308u;
          done_1 = true;
          break;
        }
        if k == 45u {
          temp_1 = 315u;
          done_1 = true;
          break;
        }
        if k == 46u {
          temp_1 = 322u;
          done_1 = true;
          break;
        }
        if k == 47u {
          temp_1 = 329u;
          done_1 = true;
          break;
        }
        if k == 48u {
          temp_1 = 336u;
          done_1 = true;
          break;
        }
        if k == 49u {
          temp_1 = 343u;
          done_1 = true;
          break;
        }
        if k == 50u {
          temp_1 = 350u;
          done_1 = true;
          break;
        }
        if k == 51u {
          temp_1 = 357u;
          done_1 = true;
          break;
        }
        if k == 52u {
          temp_1 = 364u;
          done_1 = true;
          break;
        }
        if k == 53u {
          temp_1 = 371u;
          done_1 = true;
          break;
        }
        if k == 54u {
          temp_1 = 378u;
          done_1 = true;
        }
      }
    }
    if done_1 {
      return temp_1;
    }
    var done_2 = false;
    var temp_2: u32;
    switch 0 {
      default {
        if k == 55u {
          temp_2 = 385u;
          done_2 = true;
          break;
        }
        if k == 56u {
          temp_2 = 392u;
          done_2 = true;
          break;
        }
        if k == 57u {
          temp_2 = 399u;
          done_2 = true;
          break;
        }
        if k == 58u {
          temp_2 = 406u;
          done_2 = true;
          break;
        }
        if k == 59u {
          temp_2 = 413u;
          done_2 = true;
          break;
        }
        if k == 60u {
          temp_2 = 420u;
          done_2 = true;
          break;
        }
        if k == 61u {
          temp_2 = 427u;
          done_2 = true;
          break;
        }
        if k == 62u {
          temp_2 = 434u;
          done_2 = true;
          break;
        }
        if k == 63u {
          temp_2 = 441u;
          done_2 = true;
          break;
        }
        if k == 64u {
          temp_2 = 448u;
          done_2 = true;
          break;
        }
        if k == 65u {
          temp_2 = 455u;
          done_2 = true;
          break;
        }
        if k == 66u {
          temp_2 = 462u;
          done_2 = true;
          break;
        }
        if k == 67u {
          temp_2 = 469u;
          done_2 = true;
          break;
        }
        if k == 68u {
          temp_2 = 476u;
          done_2 = true;
          break;
        }
        if k == 69u {
          temp_2 = 483u;
          done_2 = true;
          break;
        }
        if k == 70u {
          temp_2 = 490u;
          done_2 = true;
        }
      }
    }
    if done_2 {
      return temp_2;
    }
    var done_3 = false;
    var temp_3: u32;
    switch 0 {
      default {
        if k == 71u {
          temp_3 = 497u;
          done_3 = true;
          break;
        }
        if k == 72u {
          temp_3 = 504u;
          done_3 = true;
          break;
        }
        if k == 73u {
          temp_3 = 511u;
          done_3 = true;
          break;
        }
        if k == 74u {
          temp_3 = 518u;
          done_3 = true;
          break;
        }
        if k == 75u {
          temp_3 = 525u;
          done_3 = true;
          break;
        }
        if k == 76u {
          temp_3 = 532u;
          done_3 = true;
          break;
        }
        if k == 77u {
          temp_3 = 539u;
          done_3 = true;
          break;
        }
        if k == 78u {
          temp_3 = 546u;
          done_3 = true;
          break;
        }
        if k == 79u {
          temp_3 = 553u;
          done_3 = true;
          break;
        }
        if k == 80u {
          temp_3 = 560u;
          done_3 = true;
          break;
        }
        if k == 81u {
          temp_3 = 567u;
          done_3 = true;
          break;
        }
        if k == 82u {
          temp_3 = 574u;
          done_3 = true;
          break;
        }
        if k == 83u {
          temp_3 = 581u;
          done_3 = true;
          break;
        }
        if k == 84u {
          temp_3 = 588u;
          done_3 = true;
          break;
        }
        if k == 85u {
          temp_3 = 595u;
          done_3 = true;
          break;
        }
        if k == 86u {
          temp_3 = 602u;
          done_3 = true;
        }
      }
    }
    if done_3 {
      return temp_3;
    }
    var done_4 = false;
    var temp_4: u32;
    switch 0 {
      default {
        if k == 87u {
          temp_4 = 609u;
          done_4 = true;
          break;
        }
        if k == 88u {
          temp_4 = 616u;
          done_4 = true;
          break;
        }
        if k == 89u {
          temp_4 = 623u;
          done_4 = true;
          break;
        }
        if k == 90u {
          temp_4 = 630u;
          done_4 = true;
          break;
        }
        if k == 91u {
          temp_4 = 637u;
          done_4 = true;
          break;
        }
        if k == 92u {
          temp_4 = 644u;
          done_4 = true;
          break;
        }
        if k == 93u {
          temp_4 = 651u;
          done_4 = true;
          break;
        }
        if k == 94u {
          temp_4 = 658u;
          done_4 = true;
          break;
        }
        if k == 95u {
          temp_4 = 665u;
          done_4 = true;
          break;
        }
        if k == 96u {
          temp_4 = 672u;
          done_4 = true;
          break;
        }
        if k == 97u {
          temp_4 = 679u;
          done_4 = true;
          break;
        }
        if k == 98u {
          temp_4 = 686u;
          done_4 = true;
          break;
        }
        if k == 99u {
          temp_4 = 693u;
          done_4 = true;
          break;
        }
        if k == 100u {
          temp_4 = 700u;
          done_4 = true;
          break;
        }
        if k == 101u {
          temp_4 = 707u;
          done_4 = true;
          break;
        }
        if k == 102u {
          temp_4 = 714u;
          done_4 = true;
        }
      }
    }
    if done_4 {
      return temp_4;
    }
    var done_5 = false;
    var temp_5: u32;
    switch 0 {
      default {
        if k == 103u {
          temp_5 = 721u;
          done_5 = true;
          break;
        }
        if k == 104u {
          temp_5 = 728u;
          done_5 = true;
          break;
        }
        if k == 105u {
          temp_5 = 735u;
          done_5 = true;
          break;
        }
        if k == 106u {
          temp_5 = 742u;
          done_5 = true;
          break;
        }
        if k == 107u {
          temp_5 = 749u;
          done_5 = true;
          break;
        }
        if k == 108u {
          temp_5 = 756u;
          done_5 = true;
          break;
        }
        if k == 109u {
          temp_5 = 763u;
          done_5 = true;
          break;
        }
        if k == 110u {
          temp_5 = 770u;
          done_5 = true;
          break;
        }
        if k == 111u {
          temp_5 = 777u;
          done_5 = true;
          break;
        }
        if k == 112u {
          temp_5 = 784u;
          done_5 = true;
          break;
        }
        if k == 113u {
          temp_5 = 791u;
          done_5 = true;
          break;
        }
        if k == 114u {
          temp_5 = 798u;
          done_5 = true;
          break;
        }
        if k == 115u {
          temp_5 = 805u;
          done_5 = true;
          break;
        }
        if k == 116u {
          temp_5 = 812u;
          done_5 = true;
          break;
        }
        if k == 117u {
          temp_5 = 819u;
          done_5 = true;
          break;
        }
        if k == 118u {
          temp_5 = 826u;
          done_5 = true;
        }
      }
    }
    if done_5 {
      return temp_5;
    }
    var done_6 = false;
    var temp_6: u32;
    switch 0 {
      default {
        if k == 119u {
          temp_6 = 833u;
          done_6 = true;
          break;
        }
        if k == 120u {
          temp_6 = 840u;
          done_6 = true;
          break;
        }
        if k == 121u {
          temp_6 = 847u;
          done_6 = true;
          break;
        }
        if k == 122u {
          temp_6 = 854u;
          done_6 = true;
          break;
        }
        if k == 123u {
          temp_6 = 861u;
          done_6 = true;
          break;
        }
        if k == 124u {
          temp_6 = 868u;
          done_6 = true;
          break;
        }
        if k == 125u {
          temp_6 = 875u;
          done_6 = true;
          break;
        }
        if k == 126u {
          temp_6 = 882u;
          done_6 = true;
          break;
        }
        if k == 127u {
          temp_6 = 889u;
          done_6 = true;
          break;
        }
        if k == 128u {
          temp_6 = 896u;
          done_6 = true;
          break;
        }
        if k == 129u {
          temp_6 = 903u;
          done_6 = true;
          break;
        }
        if k == 130u {
          temp_6 = 910u;
          done_6 = true;
          break;
        }
        if k == 131u {
          temp_6 = 917u;
          done_6 = true;
          break;
        }
        if k == 132u {
          temp_6 = 924u;
          done_6 = true;
          break;
        }
        if k == 133u {
          temp_6 = 931u;
          done_6 = true;
          break;
        }
        if k == 134u {
          temp_6 = 938u;
          done_6 = true;
        }
      }
    }
    if done_6 {
      return temp_6;
    }
    var done_7 = false;
    var temp_7: u32;
    switch 0 {
      default {
        if k == 135u {
          temp_7 = 945u;
          done_7 = true;
          break;
        }
        if k == 136u {
          temp_7 = 952u;
          done_7 = true;
          break;
        }
        if k == 137u {
          temp_7 = 959u;
          done_7 = true;
          break;
        }
        if k == 138u {
          temp_7 = 966u;
          done_7 = true;
          break;
        }
        if k == 139u {
          temp_7 = 973u;
          done_7 = true;
          break;
        }
        if k == 140u {
          temp_7 = 980u;
          done_7 = true;
          break;
        }
        if k == 141u {
          temp_7 = 987u;
          done_7 = true;
          break;
        }
        if k == 142u {
          temp_7 = 994u;
          done_7 = true;
          break;
        }
        if k == 143u {
          temp_7 = 1001u;
          done_7 = true;
          break;
        }
        if k == 144u {
          temp_7 = 1008u;
          done_7 = true;
          break;
        }
        if k == 145u {
          temp_7 = 1015u;
          done_7 = true;
          break;
        }
        if k == 146u {
          temp_7 = 1022u;
          done_7 = true;
          break;
        }
        if k == 147u {
          temp_7 = 1029u;
          done_7 = true;
          break;
        }
        if k == 148u {
          temp_7 = 1036u;
          done_7 = true;
          break;
        }
        if k == 149u {
          temp_7 = 1043u;
          done_7 = true;
          break;
        }
        if k == 150u {
          temp_7 = 1050u;
          done_7 = true;
        }
      }
    }
    if done_7 {
      return temp_7;
    }
    var done_8 = false;
    var temp_8: u32;
    switch 0 {
      default {
        if k == 151u {
          temp_8 = 1057u;
          done_8 = true;
          break;
        }
        if k == 152u {
          temp_8 = 1064u;
          done_8 = true;
          break;
        }
        if k == 153u {
          temp_8 = 1071u;
          done_8 = true;
          break;
        }
        if k == 154u {
          temp_8 = 1078u;
          done_8 = true;
          break;
        }
        if k == 155u {
          temp_8 = 1085u;
          done_8 = true;
          break;
        }
        if k == 156u {
          temp_8 = 1092u;
          done_8 = true;
          break;
        }
        if k == 157u {
          temp_8 = 1099u;
          done_8 = true;
          break;
        }
        if k == 158u {
          temp_8 = 1106u;
          done_8 = true;
          break;
        }
        if k == 159u {
          temp_8 = 1113u;
          done_8 = true;
          break;
        }
        if k == 160u {
          temp_8 = 1120u;
          done_8 = true;
          break;
        }
        if k == 161u {
          temp_8 = 1127u;
          done_8 = true;
          break;
        }
        if k == 162u {
          temp_8 = 1134u;
          done_8 = true;
          break;
        }
        if k == 163u {
          temp_8 = 1141u;
          done_8 = true;
          break;
        }
        if k == 164u {
          temp_8 = 1148u;
          done_8 = true;
          break;
        }
        if k == 165u {
          temp_8 = 1155u;
          done_8 = true;
          break;
        }
        if k == 166u {
          temp_8 = 1162u;
          done_8 = true;
        }
      }
    }
    if done_8 {
      return temp_8;
    }
    var done_9 = false;
    var temp_9: u32;
    switch 0 {
      default {
        if k == 167u {
          temp_9 = 1169u;
          done_9 = true;
          break;
        }
        if k == 168u {
          temp_9 = 1176u;
          done_9 = true;
          break;
        }
        if k == 169u {
          temp_9 = 1183u;
          done_9 = true;
          break;
        }
        if k == 170u {
          temp_9 = 1190u;
          done_9 = true;
          break;
        }
        if k == 171u {
          temp_9 = 1197u;
          done_9 = true;
          break;
        }
        if k == 172u {
          temp_9 = 1204u;
          done_9 = true;
          break;
        }
        if k == 173u {
          temp_9 = 1211u;
          done_9 = true;
          break;
        }
        if k == 174u {
          temp_9 = 1218u;
          done_9 = true;
          break;
        }
        if k == 175u {
          temp_9 = 1225u;
          done_9 = true;
          break;
        }
        if k == 176u {
          temp_9 = 1232u;
          done_9 = true;
          break;
        }
        if k == 177u {
          temp_9 = 1239u;
          done_9 = true;
          break;
        }
        if k == 178u {
          temp_9 = 1246u;
          done_9 = true;
          break;
        }
        if k == 179u {
          temp_9 = 1253u;
          done_9 = true;
          break;
        }
        if k == 180u {
          temp_9 = 1260u;
          done_9 = true;
          break;
        }
        if k == 181u {
          temp_9 = 1267u;
          done_9 = true;
          break;
        }
        if k == 182u {
          temp_9 = 1274u;
          done_9 = true;
        }
      }
    }
    if done_9 {
      return temp_9;
    }
    var done_10 = false;
    var temp_10: u32;
    switch 0 {
      default {
        if k == 183u {
          temp_10 = 1281u;
          done_10 = true;
          break;
        }
        if k == 184u {
          temp_10 = 1288u;
          done_10 = true;
          break;
        }
        if k == 185u {
          temp_10 = 1295u;
          done_10 = true;
          break;
        }
        if k == 186u {
          temp_10 = 1302u;
          done_10 = true;
          break;
        }
        if k == 187u {
          temp_10 = 1309u;
          done_10 = true;
          break;
        }
        if k == 188u {
          temp_10 = 1316u;
          done_10 = true;
          break;
        }
        if k == 189u {
          temp_10 = 1323u;
          done_10 = true;
          break;
        }
        if k == 190u {
          temp_10 = 1330u;
          done_10 = true;
          break;
        }
        if k == 191u {
          temp_10 = 1337u;
          done_10 = true;
          break;
        }
        if k == 192u {
          temp_10 = 1344u;
          done_10 = true;
          break;
        }
        if k == 193u {
          temp_10 = 1351u;
          done_10 = true;
          break;
        }
        if k == 194u {
          temp_10 = 1358u;
          done_10 = true;
          break;
        }
        if k == 195u {
          temp_10 = 1365u;
          done_10 = true;
          break;
        }
        if k == 196u {
          temp_10 = 1372u;
          done_10 = true;
          break;
        }
        if k == 197u {
          temp_10 = 1379u;
          done_10 = true;
          break;
        }
        if k == 198u {
          temp_10 = 1386u;
          done_10 = true;
        }
      }
    }
    if done_10 {
      return temp_10;
    }
    if k == 199u {
      return 1393u;
    }
  }
  return 1u;
}

fn put(v: u32) {
  let next_int_1 = next_int;
  next_int = next_int_1 + 1u;
  data.d[next_int_1] = v;
}

fn choose(k: u32) -> u32 {
  if k == 0u {
    return U(0i);
  } else if k == 1u {
    return U(1i);
  } else if k == 2u {
    return U(2i);
  } else if k == 3u {
    return U(3i);
  } else if k == 4u {
    return U(4i);
  } else if k == 5u {
    return U(5i);
  } else if k == 6u {
    return U(6i);
  } else if k == 7u {
    return U(7i);
  } else if k == 8u {
    return U(8i);
  } else if k == 9u {
    return U(9i);
  } else if k == 10u {
    return U(10i);
  } else if k == 11u {
    return U(11i);
  } else if k == 12u {
    return U(12i);
  } else if k == 13u {
    return U(13i);
  } else if k == 14u {
    return U(14i);
  } else if k == 15u {
    return U(15i);
  } else if k == 16u {
    return U(16i);
  } else if k == 17u {
    return U(17i);
  } else if k == 18u {
    return U(18i);
  } else if k == 19u {
    return U(19i);
  } else if k == 20u {
    return U(20i);
  } else if k == 21u {
    return U(21i);
  } else if k == 22u {
    return U(22i);
  } else {
    var done = false;
    var temp: u32;
    switch 0 {
      default {
        if k == 23u {
          temp = U(23i);
          done = true;
          break;
        }
        if k == 24u {
          temp = U(24i);
          done = true;
          break;
        }
        if k == 25u {
          temp = U(25i);
          done = true;
          break;
        }
        if k == 26u {
          temp = U(26i);
          done = true;
          break;
        }
        if k == 27u {
          temp = U(27i);
          done = true;
          break;
        }
        if k == 28u {
          temp = U(28i);
          done = true;
          break;
        }
        if k == 29u {
          temp = U(29i);
          done = true;
          break;
        }
        if k == 30u {
          temp = U(30i);
          done = true;
          break;
        }
        if k == 31u {
          temp = U(31i);
          done = true;
          break;
        }
        if k == 32u {
          temp = U(32i);
          done = true;
          break;
        }
        if k == 33u {
          temp = U(33i);
          done = true;
          break;
        }
        if k == 34u {
          temp = U(34i);
          done = true;
          break;
        }
        if k == 35u {
          temp = U(35i);
          done = true;
          break;
        }
        if k == 36u {
          temp = U(36i);
          done = true;
          break;
        }
        if k == 37u {
          temp = U(37i);
          done = true;
          break;
        }
        if k == 38u {
          temp = U(38i);
          done = true;
        }
      }
    }
    if done {
      return temp;
    }
    var done_1 = false;
    var temp_1: u32;
    switch 0 {
      default {
        if k == 39u {
          temp_1 = U(39i);
          done_1 = true;
          break;
        }
        if k == 40u {
          temp_1 = U(40i);
          done_1 = true;
          break;
        }
        if k == 41u {
          temp_1 = U(41i);
          done_1 = true;
          break;
        }
        if k == 42u {
          temp_1 = U(42i);
          done_1 = true;
          break;
        }
        if k == 43u {
          temp_1 = U(43i);
          done_1 = true;
          break;
        }
        if k == 44u {
          temp_1 = U(44i);
          done_1 = true;
          break;
        }
        if k == 45u {
          temp_1 = U(45i);
          done_1 = true;
          break;
        }
        if k == 46u {
          temp_1 = U(46i);
          done_1 = true;
          break;
        }
        if k == 47u {
          temp_1 = U(47i);
          done_1 = true;
          break;
        }
        if k == 48u {
          temp_1 = U(48i);
          done_1 = true;
          break;
        }
        if k == 49u {
          temp_1 = U(49i);
          done_1 = true;
          break;
        }
        if k == 50u {
          temp_1 = U(50i);
          done_1 = true;
          break;
        }
        if k == 51u {
          temp_1 = U(51i);
          done_1 = true;
          break;
        }
        if k == 52u {
          temp_1 = U(52i);
          done_1 = true;
          break;
        }
        if k == 53u {
          temp_1 = U(53i);
          done_1 = true;
          break;
        }
        if k == 54u {
          temp_1 = U(54i);
          done_1 = true;
        }
      }
    }
    if done_1 {
      return temp_1;
    }
    var done_2 = false;
    var temp_2: u32;
    switch 0 {
      default {
        if k == 55u {
          temp_2 = U(55i);
          done_2 = true;
          break;
        }
        if k == 56u {
          temp_2 = U(56i);
          done_2 = true;
          break;
        }
        if k == 57u {
          temp_2 = U(57i);
          done_2 = true;
          break;
        }
        if k == 58u {
          temp_2 = U(58i);
          done_2 = true;
          break;
        }
        if k == 59u {
          temp_2 = U(59i);
          done_2 = true;
          break;
        }
        if k == 60u {
          temp_2 = U(0i);
          done_2 = true;
          break;
        }
        if k == 61u {
          temp_2 = U(1i);
          done_2 = true;
          break;
        }
        if k == 62u {
          temp_2 = U(2i);
          done_2 = true;
          break;
        }
        if k == 63u {
          temp_2 = U(3i);
          done_2 = true;
          break;
        }
        if k == 64u {
          temp_2 = U(4i);
          done_2 = true;
          break;
        }
        if k == 65u {
          temp_2 = U(5i);
          done_2 = true;
          break;
        }
        if k == 66u {
          temp_2 = U(6i);
          done_2 = true;
          break;
        }
        if k == 67u {
          temp_2 = U(7i);
          done_2 = true;
          break;
        }
        if k == 68u {
          temp_2 = U(8i);
          done_2 = true;
          break;
        }
        if k == 69u {
          temp_2 = U(9i);
          done_2 = true;
          break;
        }
        if k == 70u {
          temp_2 = U(10i);
          done_2 = true;
        }
      }
    }
    if done_2 {
      return temp_2;
    }
    var done_3 = false;
    var temp_3: u32;
    switch 0 {
      default {
        if k == 71u {
          temp_3 = U(11i);
          done_3 = true;
          break;
        }
        if k == 72u {
          temp_3 = U(12i);
          done_3 = true;
          break;
        }
        if k == 73u {
          temp_3 = U(13i);
          done_3 = true;
          break;
        }
        if k == 74u {
          temp_3 = U(14i);
          done_3 = true;
          break;
        }
        if k == 75u {
          temp_3 = U(15i);
          done_3 = true;
          break;
        }
        if k == 76u {
          temp_3 = U(16i);
          done_3 = true;
          break;
        }
        if k == 77u {
          temp_3 = U(17i);
          done_3 = true;
          break;
        }
        if k == 78u {
          temp_3 = U(18i);
          done_3 = true;
          break;
        }
        if k == 79u {
          temp_3 = U(19i);
          done_3 = true;
          break;
        }
        if k == 80u {
          temp_3 = U(20i);
          done_3 = true;
          break;
        }
        if k == 81u {
          temp_3 = U(21i);
          done_3 = true;
          break;
        }
        if k == 82u {
          temp_3 = U(22i);
          done_3 = true;
          break;
        }
        if k == 83u {
          temp_3 = U(23i);
          done_3 = true;
          break;
        }
        if k == 84u {
          temp_3 = U(24i);
          done_3 = true;
          break;
        }
        if k == 85u {
          temp_3 = U(25i);
          done_3 = true;
          break;
        }
        if k == 86u {
          temp_3 = U(26i);
          done_3 = true;
        }
      }
    }
    if done_3 {
      return temp_3;
    }
    var done_4 = false;
    var temp_4: u32;
    switch 0 {
      default {
        if k == 87u {
          temp_4 = U(27i);
          done_4 = true;
          break;
        }
        if k == 88u {
          temp_4 = U(28i);
          done_4 = true;
          break;
        }
        if k == 89u {
          temp_4 = U(29i);
          done_4 = true;
          break;
        }
        if k == 90u {
          temp_4 = U(30i);
          done_4 = true;
          break;
        }
        if k == 91u {
          temp_4 = U(31i);
          done_4 = true;
          break;
        }
        if k == 92u {
          temp_4 = U(32i);
          done_4 = true;
          break;
        }
        if k == 93u {
          temp_4 = U(33i);
          done_4 = true;
          break;
        }
        if k == 94u {
          temp_4 = U(34i);
          done_4 = true;
          break;
        }
        if k == 95u {
          temp_4 = U(35i);
          done_4 = true;
          break;
        }
        if k == 96u {
          temp_4 = U(36i);
          done_4 = true;
          break;
        }
        if k == 97u {
          temp_4 = U(37i);
          done_4 = true;
          break;
        }
        if k == 98u {
          temp_4 = U(38i);
          done_4 = true;
          break;
        }
        if k == 99u {
          temp_4 = U(39i);
          done_4 = true;
          break;
        }
        if k == 100u {
          temp_4 = U(40i);
          done_4 = true;
          break;
        }
        if k == 101u {
          temp_4 = U(41i);
          done_4 = true;
          break;
        }
        if k == 102u {
          temp_4 = U(42i);
          done_4 = true;
        }
      }
    }
    if done_4 {
      return temp_4;
    }
    var done_5 = false;
    var temp_5: u32;
    switch 0 {
      default {
        if k == 103u {
          temp_5 = U(43i);
          done_5 = true;
          break;
        }
        if k == 104u {
          temp_5 = U(44i);
          done_5 = true;
          break;
        }
        if k == 105u {
          temp_5 = U(45i);
          done_5 = true;
          break;
        }
        if k == 106u {
          temp_5 = U(46i);
          done_5 = true;
          break;
        }
        if k == 107u {
          temp_5 = U(47i);
          done_5 = true;
          break;
        }
        if k == 108u {
          temp_5 = U(48i);
          done_5 = true;
          break;
        }
        if k == 109u {
          temp_5 = U(49i);
          done_5 = true;
          break;
        }
        if k == 110u {
          temp_5 = U(50i);
          done_5 = true;
          break;
        }
        if k == 111u {
          temp_5 = U(51i);
          done_5 = true;
          break;
        }
        if k == 112u {
          temp_5 = U(52i);
          done_5 = true;
          break;
        }
        if k == 113u {
          temp_5 = U(53i);
          done_5 = true;
          break;
        }
        if k == 114u {
          temp_5 = U(54i);
          done_5 = true;
          break;
        }
        if k == 115u {
          temp_5 = U(55i);
          done_5 = true;
          break;
        }
        if k == 116u {
          temp_5 = U(56i);
          done_5 = true;
          break;
        }
        if k == 117u {
          temp_5 = U(57i);
          done_5 = true;
          break;
        }
        if k == 118u {
          temp_5 = U(58i);
          done_5 = true;
        }
      }
    }
    if done_5 {
      return temp_5;
    }
    var done_6 = false;
    var temp_6: u32;
    switch 0 {
      default {
        if k == 119u {
          temp_6 = U(59i);
          done_6 = true;
          break;
        }
        if k == 120u {
          temp_6 = U(0i);
          done_6 = true;
          break;
        }
        if k == 121u {
          temp_6 = U(1i);
          done_6 = true;
          break;
        }
        if k == 122u {
          temp_6 = U(2i);
          done_6 = true;
          break;
        }
        if k == 123u {
          temp_6 = U(3i);
          done_6 = true;
          break;
        }
        if k == 124u {
          temp_6 = U(4i);
          done_6 = true;
          break;
        }
        if k == 125u {
          temp_6 = U(5i);
          done_6 = true;
          break;
        }
        if k == 126u {
          temp_6 = U(6i);
          done_6 = true;
          break;
        }
        if k == 127u {
          temp_6 = U(7i);
          done_6 = true;
          break;
        }
        if k == 128u {
          temp_6 = U(8i);
          done_6 = true;
          break;
        }
        if k == 129u {
          temp_6 = U(9i);
          done_6 = true;
          break;
        }
        if k == 130u {
          temp_6 = U(10i);
          done_6 = true;
          break;
        }
        if k == 131u {
          temp_6 = U(11i);
          done_6 = true;
          break;
        }
        if k == 132u {
          temp_6 = U(12i);
          done_6 = true;
          break;
        }
        if k == 133u {
          temp_6 = U(13i);
          done_6 = true;
          break;
        }
        if k == 134u {
          temp_6 = U(14i);
          done_6 = true;
        }
      }
    }
    if done_6 {
      return temp_6;
    }
    var done_7 = false;
    var temp_7: u32;
    switch 0 {
      default {
        if k == 135u {
          temp_7 = U(15i);
          done_7 = true;
          break;
        }
        if k == 136u {
          temp_7 = U(16i);
          done_7 = true;
          break;
        }
        if k == 137u {
          temp_7 = U(17i);
          done_7 = true;
          break;
        }
        if k == 138u {
          temp_7 = U(18i);
          done_7 = true;
          break;
        }
        if k == 139u {
          temp_7 = U(19i);
          done_7 = true;
          break;
        }
        if k == 140u {
          temp_7 = U(20i);
          done_7 = true;
          break;
        }
        if k == 141u {
          temp_7 = U(21i);
          done_7 = true;
          break;
        }
        if k == 142u {
          temp_7 = U(22i);
          done_7 = true;
          break;
        }
        if k == 143u {
          temp_7 = U(23i);
          done_7 = true;
          break;
        }
        if k == 144u {
          temp_7 = U(24i);
          done_7 = true;
          break;
        }
        if k == 145u {
          temp_7 = U(25i);
          done_7 = true;
          break;
        }
        if k == 146u {
          temp_7 = U(26i);
          done_7 = true;
          break;
        }
        if k == 147u {
          temp_7 = U(27i);
          done_7 = true;
          break;
        }
        if k == 148u {
          temp_7 = U(28i);
          done_7 = true;
          break;
        }
        if k == 149u {
          temp_7 = U(29i);
          done_7 = true;
          break;
        }
        if k == 150u {
          temp_7 = U(30i);
          done_7 = true;
        }
      }
    }
    if done_7 {
      return temp_7;
    }
    var done_8 = false;
    var temp_8: u32;
    switch 0 {
      default {
        if k == 151u {
          temp_8 = U(31i);
          done_8 = true;
          break;
        }
        if k == 152u {
          temp_8 = U(32i);
          done_8 = true;
          break;
        }
        if k == 153u {
          temp_8 = U(33i);
          done_8 = true;
          break;
        }
        if k == 154u {
          temp_8 = U(34i);
          done_8 = true;
          break;
        }
        if k == 155u {
          temp_8 = U(35i);
          done_8 = true;
          break;
        }
        if k == 156u {
          temp_8 = U(36i);
          done_8 = true;
          break;
        }
        if k == 157u {
          temp_8 = U(37i);
          done_8 = true;
          break;
        }
        if k == 158u {
          temp_8 = U(38i);
          done_8 = true;
          break;
        }
        if k == 159u {
          temp_8 = U(39i);
          done_8 = true;
          break;
        }
        if k == 160u {
          temp_8 = U(40i);
          done_8 = true;
          break;
        }
        if k == 161u {
          temp_8 = U(41i);
          done_8 = true;
          break;
        }
        if k == 162u {
          temp_8 = U(42i);
          done_8 = true;
          break;
        }
        if k == 163u {
          temp_8 = U(43i);
          done_8 = true;
          break;
        }
        if k == 164u {
          temp_8 = U(44i);
          done_8 = true;
          break;
        }
        if k == 165u {
          temp_8 = U(45i);
          done_8 = true;
          break;
        }
        if k == 166u {
          temp_8 = U(46i);
          done_8 = true;
        }
      }
    }
    if done_8 {
      return temp_8;
    }
    var done_9 = false;
    var temp_9: u32;
    switch 0 {
      default {
        if k == 167u {
          temp_9 = U(47i);
          done_9 = true;
          break;
        }
        if k == 168u {
          temp_9 = U(48i);
          done_9 = true;
          break;
        }
        if k == 169u {
          temp_9 = U(49i);
          done_9 = true;
          break;
        }
        if k == 170u {
          temp_9 = U(50i);
          done_9 = true;
          break;
        }
        if k == 171u {
          temp_9 = U(51i);
          done_9 = true;
          break;
        }
        if k == 172u {
          temp_9 = U(52i);
          done_9 = true;
          break;
        }
        if k == 173u {
          temp_9 = U(53i);
          done_9 = true;
          break;
        }
        if k == 174u {
          temp_9 = U(54i);
          done_9 = true;
          break;
        }
        if k == 175u {
          temp_9 = U(55i);
          done_9 = true;
          break;
        }
        if k == 176u {
          temp_9 = U(56i);
          done_9 = true;
          break;
        }
        if k == 177u {
          temp_9 = U(57i);
          done_9 = true;
          break;
        }
        if k == 178u {
          temp_9 = U(58i);
          done_9 = true;
          break;
        }
        if k == 179u {
          temp_9 = U(59i);
          done_9 = true;
          break;
        }
        if k == 180u {
          temp_9 = U(0i);
          done_9 = true;
          break;
        }
        if k == 181u {
          temp_9 = U(1i);
          done_9 = true;
          break;
        }
        if k == 182u {
          temp_9 = U(2i);
          done_9 = true;
        }
      }
    }
    if done_9 {
      return temp_9;
    }
    var done_10 = false;
    var temp_10: u32;
    switch 0 {
      default {
        if k == 183u {
          temp_10 = U(3i);
          done_10 = true;
          break;
        }
        if k == 184u {
          temp_10 = U(4i);
          done_10 = true;
          break;
        }
        if k == 185u {
          temp_10 = U(5i);
          done_10 = true;
          break;
        }
        if k == 186u {
          temp_10 = U(6i);
          done_10 = true;
          break;
        }
        if k == 187u {
          temp_10 = U(7i);
          done_10 = true;
          break;
        }
        if k == 188u {
          temp_10 = U(8i);
          done_10 = true;
          break;
        }
        if k == 189u {
          temp_10 = U(9i);
          done_10 = true;
          break;
        }
        if k == 190u {
          temp_10 = U(10i);
          done_10 = true;
          break;
        }
        if k == 191u {
          temp_10 = U(11i);
          done_10 = true;
          break;
        }
        if k == 192u {
          temp_10 = U(12i);
          done_10 = true;
          break;
        }
        if k == 193u {
          temp_10 = U(13i);
          done_10 = true;
          break;
        }
        if k == 194u {
          temp_10 = U(14i);
          done_10 = true;
          break;
        }
        if k == 195u {
          temp_10 = U(15i);
          done_10 = true;
          break;
        }
        if k == 196u {
          temp_10 = U(16i);
          done_10 = true;
          break;
        }
        if k == 197u {
          temp_10 = U(17i);
          done_10 = true;
          break;
        }
        if k == 198u {
          temp_10 = U(18i);
          done_10 = true;
        }
      }
    }
    if done_10 {
      return temp_10;
    }
    if k == 199u {
      return U(19i);
    }
    return 5u;
  }
}

@compute @workgroup_size(1)
fn main() {
  next_int = 64u;
  put(pick(U(3i)));
  put(pick(U(50i) * 3u));
  put(pick(U(50i) * 9u));
  put(choose(U(61i)));
  put(choose(U(60i) * 5u));
}
