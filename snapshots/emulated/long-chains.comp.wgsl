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
  } else {
    var done = false;
    switch 0 {
      default {
        if k == 22u {
          return 154u;
        } else {
          var temp: u32;
          switch 0 {
            default {
              if k == 23u {
                temp = 161u;
                break;
              }
              if k == 24u {
                temp = 168u;
                break;
              }
              if k == 25u {
                temp = 175u;
                break;
              }
              if k == 26u {
                temp = 182u;
                break;
              }
              if k == 27u {
                temp = 189u;
                break;
              }
              if k == 28u {
                temp = 196u;
                break;
              }
              if k == 29u {
                temp = 203u;
                break;
              }
              if k == 30u {
                temp = 210u;
                break;
              }
              if k == 31u {
                temp = 217u;
                break;
              }
              if k == 32u {
                temp = 224u;
                break;
              }
              if k == 33u {
                temp = 231u;
                break;
              }
              if k == 34u {
                temp = 238u;
                break;
              }
              if k == 35u {
                temp = 245u;
                break;
              }
              if k == 36u {
                temp = 252u;
                break;
              }
              if k == 37u {
                temp = 259u;
                break;
              }
              if k == 38u {
                temp = 266u;
                break;
              }
              if k == 39u {
                temp = 273u;
                break;
              }
              if k == 40u {
                temp = 280u;
                break;
              }
              if k == 41u {
                temp = 287u;
                break;
              }
              if k == 42u {
                temp = 294u;
                break;
              }
              if k == 43u {
                temp = 301u;
                break;
              }
              if k == 44u {
                temp = 308u;
                break;
              }
              if k == 45u {
                temp = 315u;
                break;
              }
              if k == 46u {
                temp = 322u;
                break;
              }
              if k == 47u {
                temp = 329u;
                break;
              }
              if k == 48u {
                temp = 336u;
                break;
              }
              if k == 49u {
                temp = 343u;
                break;
              }
              if k == 50u {
                temp = 350u;
                break;
              }
              if k == 51u {
                temp = 357u;
                break;
              }
              if k == 52u {
                temp = 364u;
                break;
              }
              if k == 53u {
                temp = 371u;
                break;
              }
              if k == 54u {
                temp = 378u;
                break;
              }
              if k == 55u {
                temp = 385u;
                break;
              }
              if k == 56u {
                temp = 392u;
                break;
              }
              if k == 57u {
                temp = 399u;
                break;
              }
              if k == 58u {
                temp = 406u;
                break;
              }
              if k == 59u {
                temp = 413u;
                break;
              }
              if k == 60u {
                temp = 420u;
                break;
              }
              if k == 61u {
                temp = 427u;
                break;
              }
              if k == 62u {
                temp = 434u;
                break;
              }
              if k == 63u {
                temp = 441u;
                break;
              }
              if k == 64u {
                temp = 448u;
                break;
              }
              if k == 65u {
                temp = 455u;
                break;
              }
              if k == 66u {
                temp = 462u;
                break;
              }
              if k == 67u {
                temp = 469u;
                break;
              }
              if k == 68u {
                temp = 476u;
                break;
              }
              if k == 69u {
                temp = 483u;
                break;
              }
              if k == 70u {
                temp = 490u;
                break;
              }
              if k == 71u {
                temp = 497u;
                break;
              }
              if k == 72u {
                temp = 504u;
                break;
              }
              if k == 73u {
                temp = 511u;
                break;
              }
              if k == 74u {
                temp = 518u;
                break;
              }
              if k == 75u {
                temp = 525u;
                break;
              }
              if k == 76u {
                temp = 532u;
                break;
              }
              if k == 77u {
                temp = 539u;
                break;
              }
              if k == 78u {
                temp = 546u;
                break;
              }
              if k == 79u {
                temp = 553u;
                break;
              }
              if k == 80u {
                temp = 560u;
                break;
              }
              if k == 81u {
                temp = 567u;
                break;
              }
              if k == 82u {
                temp = 574u;
                break;
              }
              if k == 83u {
                temp = 581u;
                break;
              }
              if k == 84u {
                temp = 588u;
                break;
              }
              if k == 85u {
                temp = 595u;
                break;
              }
              if k == 86u {
                temp = 602u;
                break;
              }
              if k == 87u {
                temp = 609u;
                break;
              }
              if k == 88u {
                temp = 616u;
                break;
              }
              if k == 89u {
                temp = 623u;
                break;
              }
              if k == 90u {
                temp = 630u;
                break;
              }
              if k == 91u {
                temp = 637u;
                break;
              }
              if k == 92u {
                temp = 644u;
                break;
              }
              if k == 93u {
                temp = 651u;
                break;
              }
              if k == 94u {
                temp = 658u;
                break;
              }
              if k == 95u {
                temp = 665u;
                break;
              }
              if k == 96u {
                temp = 672u;
                break;
              }
              if k == 97u {
                temp = 679u;
                break;
              }
              if k == 98u {
                temp = 686u;
                break;
              }
              if k == 99u {
                temp = 693u;
                break;
              }
              if k == 100u {
                temp = 700u;
                break;
              }
              if k == 101u {
                temp = 707u;
                break;
              }
              if k == 102u {
                temp = 714u;
                break;
              }
              if k == 103u {
                temp = 721u;
                break;
              }
              if k == 104u {
                temp = 728u;
                break;
              }
              if k == 105u {
                temp = 735u;
                break;
              }
              if k == 106u {
                temp = 742u;
                break;
              }
              if k == 107u {
                temp = 749u;
                break;
              }
              if k == 108u {
                temp = 756u;
                break;
              }
              if k == 109u {
                temp = 763u;
                break;
              }
              if k == 110u {
                temp = 770u;
                break;
              }
              if k == 111u {
                temp = 777u;
                break;
              }
              if k == 112u {
                temp = 784u;
                break;
              }
              if k == 113u {
                temp = 791u;
                break;
              }
              if k == 114u {
                temp = 798u;
                break;
              }
              if k == 115u {
                temp = 805u;
                break;
              }
              if k == 116u {
                temp = 812u;
                break;
              }
              if k == 117u {
                temp = 819u;
                break;
              }
              if k == 118u {
                temp = 826u;
                break;
              }
              if k == 119u {
                temp = 833u;
                break;
              }
              if k == 120u {
                temp = 840u;
                break;
              }
              if k == 121u {
                temp = 847u;
                break;
              }
              if k == 122u {
                temp = 854u;
                break;
              }
              if k == 123u {
                temp = 861u;
                break;
              }
              if k == 124u {
                temp = 868u;
                break;
              }
              if k == 125u {
                temp = 875u;
                break;
              }
              if k == 126u {
                temp = 882u;
                break;
              }
              if k == 127u {
                temp = 889u;
                break;
              }
              if k == 128u {
                temp = 896u;
                break;
              }
              if k == 129u {
                temp = 903u;
                break;
              }
              if k == 130u {
                temp = 910u;
                break;
              }
              if k == 131u {
                temp = 917u;
                break;
              }
              if k == 132u {
                temp = 924u;
                break;
              }
              if k == 133u {
                temp = 931u;
                break;
              }
              if k == 134u {
                temp = 938u;
                break;
              }
              if k == 135u {
                temp = 945u;
                break;
              }
              if k == 136u {
                temp = 952u;
                break;
              }
              if k == 137u {
                temp = 959u;
                break;
              }
              if k == 138u {
                temp = 966u;
                break;
              }
              if k == 139u {
                temp = 973u;
                break;
              }
              if k == 140u {
                temp = 980u;
                break;
              }
              if k == 141u {
                temp = 987u;
                break;
              }
              if k == 142u {
                temp = 994u;
                break;
              }
              if k == 143u {
                temp = 1001u;
                break;
              }
              if k == 144u {
                temp = 1008u;
                break;
              }
              if k == 145u {
                temp = 1015u;
                break;
              }
              if k == 146u {
                temp = 1022u;
                break;
              }
              if k == 147u {
                temp = 1029u;
                break;
              }
              if k == 148u {
                temp = 1036u;
                break;
              }
              if k == 149u {
                temp = 1043u;
                break;
              }
              if k == 150u {
                temp = 1050u;
                break;
              }
              if k == 151u {
                temp = 1057u;
                break;
              }
              if k == 152u {
                temp = 1064u;
                break;
              }
              if k == 153u {
                temp = 1071u;
                break;
              }
              if k == 154u {
                temp = 1078u;
                break;
              }
              if k == 155u {
                temp = 1085u;
                break;
              }
              if k == 156u {
                temp = 1092u;
                break;
              }
              if k == 157u {
                temp = 1099u;
                break;
              }
              if k == 158u {
                temp = 1106u;
                break;
              }
              if k == 159u {
                temp = 1113u;
                break;
              }
              if k == 160u {
                temp = 1120u;
                break;
              }
              if k == 161u {
                temp = 1127u;
                break;
              }
              if k == 162u {
                temp = 1134u;
                break;
              }
              if k == 163u {
                temp = 1141u;
                break;
              }
              if k == 164u {
                temp = 1148u;
                break;
              }
              if k == 165u {
                temp = 1155u;
                break;
              }
              if k == 166u {
                temp = 1162u;
                break;
              }
              if k == 167u {
                temp = 1169u;
                break;
              }
              if k == 168u {
                temp = 1176u;
                break;
              }
              if k == 169u {
                temp = 1183u;
                break;
              }
              if k == 170u {
                temp = 1190u;
                break;
              }
              if k == 171u {
                temp = 1197u;
                break;
              }
              if k == 172u {
                temp = 1204u;
                break;
              }
              if k == 173u {
                temp = 1211u;
                break;
              }
              if k == 174u {
                temp = 1218u;
                break;
              }
              if k == 175u {
                temp = 1225u;
                break;
              }
              if k == 176u {
                temp = 1232u;
                break;
              }
              if k == 177u {
                temp = 1239u;
                break;
              }
              if k == 178u {
                temp = 1246u;
                break;
              }
              if k == 179u {
                temp = 1253u;
                break;
              }
              if k == 180u {
                temp = 1260u;
                break;
              }
              if k == 181u {
                temp = 1267u;
                break;
              }
              if k == 182u {
                temp = 1274u;
                break;
              }
              if k == 183u {
                temp = 1281u;
                break;
              }
              if k == 184u {
                temp = 1288u;
                break;
              }
              if k == 185u {
                temp = 1295u;
                break;
              }
              if k == 186u {
                temp = 1302u;
                break;
              }
              if k == 187u {
                temp = 1309u;
                break;
              }
              if k == 188u {
                temp = 1316u;
                break;
              }
              if k == 189u {
                temp = 1323u;
                break;
              }
              if k == 190u {
                temp = 1330u;
                break;
              }
              if k == 191u {
                temp = 1337u;
                break;
              }
              if k == 192u {
                temp = 1344u;
                break;
              }
              if k == 193u {
                temp = 1351u;
                break;
              }
              if k == 194u {
                temp = 1358u;
                break;
              }
              if k == 195u {
                temp = 1365u;
                break;
              }
              if k == 196u {
                temp = 1372u;
                break;
              }
              if k == 197u {
                temp = 1379u;
                break;
              }
              if k == 198u {
                temp = 1386u;
                break;
              }
              if k == 199u {
                temp = 1393u;
                break;
              }
              done = true;
            }
          }
          if done {
            break;
          }
          return temp;
        }
      }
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
  var temp: u32;
  if k == 0u {
    temp = U(0i);
  } else {
    var temp_1: u32;
    if k == 1u {
      temp_1 = U(1i);
    } else {
      var temp_2: u32;
      if k == 2u {
        temp_2 = U(2i);
      } else {
        var temp_3: u32;
        if k == 3u {
          temp_3 = U(3i);
        } else {
          var temp_4: u32;
          if k == 4u {
            temp_4 = U(4i);
          } else {
            var temp_5: u32;
            if k == 5u {
              temp_5 = U(5i);
            } else {
              var temp_6: u32;
              if k == 6u {
                temp_6 = U(6i);
              } else {
                var temp_7: u32;
                if k == 7u {
                  temp_7 = U(7i);
                } else {
                  var temp_8: u32;
                  if k == 8u {
                    temp_8 = U(8i);
                  } else {
                    var temp_9: u32;
                    if k == 9u {
                      temp_9 = U(9i);
                    } else {
                      var temp_10: u32;
                      if k == 10u {
                        temp_10 = U(10i);
                      } else {
                        var temp_11: u32;
                        if k == 11u {
                          temp_11 = U(11i);
                        } else {
                          var temp_12: u32;
                          if k == 12u {
                            temp_12 = U(12i);
                          } else {
                            var temp_13: u32;
                            if k == 13u {
                              temp_13 = U(13i);
                            } else {
                              var temp_14: u32;
                              if k == 14u {
                                temp_14 = U(14i);
                              } else {
                                var temp_15: u32;
                                if k == 15u {
                                  temp_15 = U(15i);
                                } else {
                                  var temp_16: u32;
                                  if k == 16u {
                                    temp_16 = U(16i);
                                  } else {
                                    var temp_17: u32;
                                    if k == 17u {
                                      temp_17 = U(17i);
                                    } else {
                                      var temp_18: u32;
                                      if k == 18u {
                                        temp_18 = U(18i);
                                      } else {
                                        var temp_19: u32;
                                        if k == 19u {
                                          temp_19 = U(19i);
                                        } else {
                                          var temp_20: u32;
                                          if k == 20u {
                                            temp_20 = U(20i);
                                          } else {
                                            var temp_21: u32;
                                            if k == 21u {
                                              temp_21 = U(21i);
                                            } else {
                                              var temp_22: u32;
                                              switch 0 {
                                                default {
                                                  if k == 22u {
                                                    temp_22 = U(22i);
                                                  } else {
                                                    if k == 23u {
                                                      temp_22 = U(23i);
                                                      break;
                                                    }
                                                    if k == 24u {
                                                      temp_22 = U(24i);
                                                      break;
                                                    }
                                                    if k == 25u {
                                                      temp_22 = U(25i);
                                                      break;
                                                    }
                                                    if k == 26u {
                                                      temp_22 = U(26i);
                                                      break;
                                                    }
                                                    if k == 27u {
                                                      temp_22 = U(27i);
                                                      break;
                                                    }
                                                    if k == 28u {
                                                      temp_22 = U(28i);
                                                      break;
                                                    }
                                                    if k == 29u {
                                                      temp_22 = U(29i);
                                                      break;
                                                    }
                                                    if k == 30u {
                                                      temp_22 = U(30i);
                                                      break;
                                                    }
                                                    if k == 31u {
                                                      temp_22 = U(31i);
                                                      break;
                                                    }
                                                    if k == 32u {
                                                      temp_22 = U(32i);
                                                      break;
                                                    }
                                                    if k == 33u {
                                                      temp_22 = U(33i);
                                                      break;
                                                    }
                                                    if k == 34u {
                                                      temp_22 = U(34i);
                                                      break;
                                                    }
                                                    if k == 35u {
                                                      temp_22 = U(35i);
                                                      break;
                                                    }
                                                    if k == 36u {
                                                      temp_22 = U(36i);
                                                      break;
                                                    }
                                                    if k == 37u {
                                                      temp_22 = U(37i);
                                                      break;
                                                    }
                                                    if k == 38u {
                                                      temp_22 = U(38i);
                                                      break;
                                                    }
                                                    if k == 39u {
                                                      temp_22 = U(39i);
                                                      break;
                                                    }
                                                    if k == 40u {
                                                      temp_22 = U(40i);
                                                      break;
                                                    }
                                                    if k == 41u {
                                                      temp_22 = U(41i);
                                                      break;
                                                    }
                                                    if k == 42u {
                                                      temp_22 = U(42i);
                                                      break;
                                                    }
                                                    if k == 43u {
                                                      temp_22 = U(43i);
                                                      break;
                                                    }
                                                    if k == 44u {
                                                      temp_22 = U(44i);
                                                      break;
                                                    }
                                                    if k == 45u {
                                                      temp_22 = U(45i);
                                                      break;
                                                    }
                                                    if k == 46u {
                                                      temp_22 = U(46i);
                                                      break;
                                                    }
                                                    if k == 47u {
                                                      temp_22 = U(47i);
                                                      break;
                                                    }
                                                    if k == 48u {
                                                      temp_22 = U(48i);
                                                      break;
                                                    }
                                                    if k == 49u {
                                                      temp_22 = U(49i);
                                                      break;
                                                    }
                                                    if k == 50u {
                                                      temp_22 = U(50i);
                                                      break;
                                                    }
                                                    if k == 51u {
                                                      temp_22 = U(51i);
                                                      break;
                                                    }
                                                    if k == 52u {
                                                      temp_22 = U(52i);
                                                      break;
                                                    }
                                                    if k == 53u {
                                                      temp_22 = U(53i);
                                                      break;
                                                    }
                                                    if k == 54u {
                                                      temp_22 = U(54i);
                                                      break;
                                                    }
                                                    if k == 55u {
                                                      temp_22 = U(55i);
                                                      break;
                                                    }
                                                    if k == 56u {
                                                      temp_22 = U(56i);
                                                      break;
                                                    }
                                                    if k == 57u {
                                                      temp_22 = U(57i);
                                                      break;
                                                    }
                                                    if k == 58u {
                                                      temp_22 = U(58i);
                                                      break;
                                                    }
                                                    if k == 59u {
                                                      temp_22 = U(59i);
                                                      break;
                                                    }
                                                    if k == 60u {
                                                      temp_22 = U(0i);
                                                      break;
                                                    }
                                                    if k == 61u {
                                                      temp_22 = U(1i);
                                                      break;
                                                    }
                                                    if k == 62u {
                                                      temp_22 = U(2i);
                                                      break;
                                                    }
                                                    if k == 63u {
                                                      temp_22 = U(3i);
                                                      break;
                                                    }
                                                    if k == 64u {
                                                      temp_22 = U(4i);
                                                      break;
                                                    }
                                                    if k == 65u {
                                                      temp_22 = U(5i);
                                                      break;
                                                    }
                                                    if k == 66u {
                                                      temp_22 = U(6i);
                                                      break;
                                                    }
                                                    if k == 67u {
                                                      temp_22 = U(7i);
                                                      break;
                                                    }
                                                    if k == 68u {
                                                      temp_22 = U(8i);
                                                      break;
                                                    }
                                                    if k == 69u {
                                                      temp_22 = U(9i);
                                                      break;
                                                    }
                                                    if k == 70u {
                                                      temp_22 = U(10i);
                                                      break;
                                                    }
                                                    if k == 71u {
                                                      temp_22 = U(11i);
                                                      break;
                                                    }
                                                    if k == 72u {
                                                      temp_22 = U(12i);
                                                      break;
                                                    }
                                                    if k == 73u {
                                                      temp_22 = U(13i);
                                                      break;
                                                    }
                                                    if k == 74u {
                                                      temp_22 = U(14i);
                                                      break;
                                                    }
                                                    if k == 75u {
                                                      temp_22 = U(15i);
                                                      break;
                                                    }
                                                    if k == 76u {
                                                      temp_22 = U(16i);
                                                      break;
                                                    }
                                                    if k == 77u {
                                                      temp_22 = U(17i);
                                                      break;
                                                    }
                                                    if k == 78u {
                                                      temp_22 = U(18i);
                                                      break;
                                                    }
                                                    if k == 79u {
                                                      temp_22 = U(19i);
                                                      break;
                                                    }
                                                    if k == 80u {
                                                      temp_22 = U(20i);
                                                      break;
                                                    }
                                                    if k == 81u {
                                                      temp_22 = U(21i);
                                                      break;
                                                    }
                                                    if k == 82u {
                                                      temp_22 = U(22i);
                                                      break;
                                                    }
                                                    if k == 83u {
                                                      temp_22 = U(23i);
                                                      break;
                                                    }
                                                    if k == 84u {
                                                      temp_22 = U(24i);
                                                      break;
                                                    }
                                                    if k == 85u {
                                                      temp_22 = U(25i);
                                                      break;
                                                    }
                                                    if k == 86u {
                                                      temp_22 = U(26i);
                                                      break;
                                                    }
                                                    if k == 87u {
                                                      temp_22 = U(27i);
                                                      break;
                                                    }
                                                    if k == 88u {
                                                      temp_22 = U(28i);
                                                      break;
                                                    }
                                                    if k == 89u {
                                                      temp_22 = U(29i);
                                                      break;
                                                    }
                                                    if k == 90u {
                                                      temp_22 = U(30i);
                                                      break;
                                                    }
                                                    if k == 91u {
                                                      temp_22 = U(31i);
                                                      break;
                                                    }
                                                    if k == 92u {
                                                      temp_22 = U(32i);
                                                      break;
                                                    }
                                                    if k == 93u {
                                                      temp_22 = U(33i);
                                                      break;
                                                    }
                                                    if k == 94u {
                                                      temp_22 = U(34i);
                                                      break;
                                                    }
                                                    if k == 95u {
                                                      temp_22 = U(35i);
                                                      break;
                                                    }
                                                    if k == 96u {
                                                      temp_22 = U(36i);
                                                      break;
                                                    }
                                                    if k == 97u {
                                                      temp_22 = U(37i);
                                                      break;
                                                    }
                                                    if k == 98u {
                                                      temp_22 = U(38i);
                                                      break;
                                                    }
                                                    if k == 99u {
                                                      temp_22 = U(39i);
                                                      break;
                                                    }
                                                    if k == 100u {
                                                      temp_22 = U(40i);
                                                      break;
                                                    }
                                                    if k == 101u {
                                                      temp_22 = U(41i);
                                                      break;
                                                    }
                                                    if k == 102u {
                                                      temp_22 = U(42i);
                                                      break;
                                                    }
                                                    if k == 103u {
                                                      temp_22 = U(43i);
                                                      break;
                                                    }
                                                    if k == 104u {
                                                      temp_22 = U(44i);
                                                      break;
                                                    }
                                                    if k == 105u {
                                                      temp_22 = U(45i);
                                                      break;
                                                    }
                                                    if k == 106u {
                                                      temp_22 = U(46i);
                                                      break;
                                                    }
                                                    if k == 107u {
                                                      temp_22 = U(47i);
                                                      break;
                                                    }
                                                    if k == 108u {
                                                      temp_22 = U(48i);
                                                      break;
                                                    }
                                                    if k == 109u {
                                                      temp_22 = U(49i);
                                                      break;
                                                    }
                                                    if k == 110u {
                                                      temp_22 = U(50i);
                                                      break;
                                                    }
                                                    if k == 111u {
                                                      temp_22 = U(51i);
                                                      break;
                                                    }
                                                    if k == 112u {
                                                      temp_22 = U(52i);
                                                      break;
                                                    }
                                                    if k == 113u {
                                                      temp_22 = U(53i);
                                                      break;
                                                    }
                                                    if k == 114u {
                                                      temp_22 = U(54i);
                                                      break;
                                                    }
                                                    if k == 115u {
                                                      temp_22 = U(55i);
                                                      break;
                                                    }
                                                    if k == 116u {
                                                      temp_22 = U(56i);
                                                      break;
                                                    }
                                                    if k == 117u {
                                                      temp_22 = U(57i);
                                                      break;
                                                    }
                                                    if k == 118u {
                                                      temp_22 = U(58i);
                                                      break;
                                                    }
                                                    if k == 119u {
                                                      temp_22 = U(59i);
                                                      break;
                                                    }
                                                    if k == 120u {
                                                      temp_22 = U(0i);
                                                      break;
                                                    }
                                                    if k == 121u {
                                                      temp_22 = U(1i);
                                                      break;
                                                    }
                                                    if k == 122u {
                                                      temp_22 = U(2i);
                                                      break;
                                                    }
                                                    if k == 123u {
                                                      temp_22 = U(3i);
                                                      break;
                                                    }
                                                    if k == 124u {
                                                      temp_22 = U(4i);
                                                      break;
                                                    }
                                                    if k == 125u {
                                                      temp_22 = U(5i);
                                                      break;
                                                    }
                                                    if k == 126u {
                                                      temp_22 = U(6i);
                                                      break;
                                                    }
                                                    if k == 127u {
                                                      temp_22 = U(7i);
                                                      break;
                                                    }
                                                    if k == 128u {
                                                      temp_22 = U(8i);
                                                      break;
                                                    }
                                                    if k == 129u {
                                                      temp_22 = U(9i);
                                                      break;
                                                    }
                                                    if k == 130u {
                                                      temp_22 = U(10i);
                                                      break;
                                                    }
                                                    if k == 131u {
                                                      temp_22 = U(11i);
                                                      break;
                                                    }
                                                    if k == 132u {
                                                      temp_22 = U(12i);
                                                      break;
                                                    }
                                                    if k == 133u {
                                                      temp_22 = U(13i);
                                                      break;
                                                    }
                                                    if k == 134u {
                                                      temp_22 = U(14i);
                                                      break;
                                                    }
                                                    if k == 135u {
                                                      temp_22 = U(15i);
                                                      break;
                                                    }
                                                    if k == 136u {
                                                      temp_22 = U(16i);
                                                      break;
                                                    }
                                                    if k == 137u {
                                                      temp_22 = U(17i);
                                                      break;
                                                    }
                                                    if k == 138u {
                                                      temp_22 = U(18i);
                                                      break;
                                                    }
                                                    if k == 139u {
                                                      temp_22 = U(19i);
                                                      break;
                                                    }
                                                    if k == 140u {
                                                      temp_22 = U(20i);
                                                      break;
                                                    }
                                                    if k == 141u {
                                                      temp_22 = U(21i);
                                                      break;
                                                    }
                                                    if k == 142u {
                                                      temp_22 = U(22i);
                                                      break;
                                                    }
                                                    if k == 143u {
                                                      temp_22 = U(23i);
                                                      break;
                                                    }
                                                    if k == 144u {
                                                      temp_22 = U(24i);
                                                      break;
                                                    }
                                                    if k == 145u {
                                                      temp_22 = U(25i);
                                                      break;
                                                    }
                                                    if k == 146u {
                                                      temp_22 = U(26i);
                                                      break;
                                                    }
                                                    if k == 147u {
                                                      temp_22 = U(27i);
                                                      break;
                                                    }
                                                    if k == 148u {
                                                      temp_22 = U(28i);
                                                      break;
                                                    }
                                                    if k == 149u {
                                                      temp_22 = U(29i);
                                                      break;
                                                    }
                                                    if k == 150u {
                                                      temp_22 = U(30i);
                                                      break;
                                                    }
                                                    if k == 151u {
                                                      temp_22 = U(31i);
                                                      break;
                                                    }
                                                    if k == 152u {
                                                      temp_22 = U(32i);
                                                      break;
                                                    }
                                                    if k == 153u {
                                                      temp_22 = U(33i);
                                                      break;
                                                    }
                                                    if k == 154u {
                                                      temp_22 = U(34i);
                                                      break;
                                                    }
                                                    if k == 155u {
                                                      temp_22 = U(35i);
                                                      break;
                                                    }
                                                    if k == 156u {
                                                      temp_22 = U(36i);
                                                      break;
                                                    }
                                                    if k == 157u {
                                                      temp_22 = U(37i);
                                                      break;
                                                    }
                                                    if k == 158u {
                                                      temp_22 = U(38i);
                                                      break;
                                                    }
                                                    if k == 159u {
                                                      temp_22 = U(39i);
                                                      break;
                                                    }
                                                    if k == 160u {
                                                      temp_22 = U(40i);
                                                      break;
                                                    }
                                                    if k == 161u {
                                                      temp_22 = U(41i);
                                                      break;
                                                    }
                                                    if k == 162u {
                                                      temp_22 = U(42i);
                                                      break;
                                                    }
                                                    if k == 163u {
                                                      temp_22 = U(43i);
                                                      break;
                                                    }
                                                    if k == 164u {
                                                      temp_22 = U(44i);
                                                      break;
                                                    }
                                                    if k == 165u {
                                                      temp_22 = U(45i);
                                                      break;
                                                    }
                                                    if k == 166u {
                                                      temp_22 = U(46i);
                                                      break;
                                                    }
                                                    if k == 167u {
                                                      temp_22 = U(47i);
                                                      break;
                                                    }
                                                    if k == 168u {
                                                      temp_22 = U(48i);
                                                      break;
                                                    }
                                                    if k == 169u {
                                                      temp_22 = U(49i);
                                                      break;
                                                    }
                                                    if k == 170u {
                                                      temp_22 = U(50i);
                                                      break;
                                                    }
                                                    if k == 171u {
                                                      temp_22 = U(51i);
                                                      break;
                                                    }
                                                    if k == 172u {
                                                      temp_22 = U(52i);
                                                      break;
                                                    }
                                                    if k == 173u {
                                                      temp_22 = U(53i);
                                                      break;
                                                    }
                                                    if k == 174u {
                                                      temp_22 = U(54i);
                                                      break;
                                                    }
                                                    if k == 175u {
                                                      temp_22 = U(55i);
                                                      break;
                                                    }
                                                    if k == 176u {
                                                      temp_22 = U(56i);
                                                      break;
                                                    }
                                                    if k == 177u {
                                                      temp_22 = U(57i);
                                                      break;
                                                    }
                                                    if k == 178u {
                                                      temp_22 = U(58i);
                                                      break;
                                                    }
                                                    if k == 179u {
                                                      temp_22 = U(59i);
                                                      break;
                                                    }
                                                    if k == 180u {
                                                      temp_22 = U(0i);
                                                      break;
                                                    }
                                                    if k == 181u {
                                                      temp_22 = U(1i);
                                                      break;
                                                    }
                                                    if k == 182u {
                                                      temp_22 = U(2i);
                                                      break;
                                                    }
                                                    if k == 183u {
                                                      temp_22 = U(3i);
                                                      break;
                                                    }
                                                    if k == 184u {
                                                      temp_22 = U(4i);
                                                      break;
                                                    }
                                                    if k == 185u {
                                                      temp_22 = U(5i);
                                                      break;
                                                    }
                                                    if k == 186u {
                                                      temp_22 = U(6i);
                                                      break;
                                                    }
                                                    if k == 187u {
                                                      temp_22 = U(7i);
                                                      break;
                                                    }
                                                    if k == 188u {
                                                      temp_22 = U(8i);
                                                      break;
                                                    }
                                                    if k == 189u {
                                                      temp_22 = U(9i);
                                                      break;
                                                    }
                                                    if k == 190u {
                                                      temp_22 = U(10i);
                                                      break;
                                                    }
                                                    if k == 191u {
                                                      temp_22 = U(11i);
                                                      break;
                                                    }
                                                    if k == 192u {
                                                      temp_22 = U(12i);
                                                      break;
                                                    }
                                                    if k == 193u {
                                                      temp_22 = U(13i);
                                                      break;
                                                    }
                                                    if k == 194u {
                                                      temp_22 = U(14i);
                                                      break;
                                                    }
                                                    if k == 195u {
                                                      temp_22 = U(15i);
                                                      break;
                                                    }
                                                    if k == 196u {
                                                      temp_22 = U(16i);
                                                      break;
                                                    }
                                                    if k == 197u {
                                                      temp_22 = U(17i);
                                                      break;
                                                    }
                                                    if k == 198u {
                                                      temp_22 = U(18i);
                                                      break;
                                                    }
                                                    if k == 199u {
                                                      temp_22 = U(19i);
                                                      break;
                                                    }
                                                    temp_22 = 5u;
                                                  }
                                                }
                                              }
                                              temp_21 = temp_22;
                                            }
                                            temp_20 = temp_21;
                                          }
                                          temp_19 = temp_20;
                                        }
                                        temp_18 = temp_19;
                                      }
                                      temp_17 = temp_18;
                                    }
                                    temp_16 = temp_17;
                                  }
                                  temp_15 = temp_16;
                                }
                                temp_14 = temp_15;
                              }
                              temp_13 = temp_14;
                            }
                            temp_12 = temp_13;
                          }
                          temp_11 = temp_12;
                        }
                        temp_10 = temp_11;
                      }
                      temp_9 = temp_10;
                    }
                    temp_8 = temp_9;
                  }
                  temp_7 = temp_8;
                }
                temp_6 = temp_7;
              }
              temp_5 = temp_6;
            }
            temp_4 = temp_5;
          }
          temp_3 = temp_4;
        }
        temp_2 = temp_3;
      }
      temp_1 = temp_2;
    }
    temp = temp_1;
  }
  return temp;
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
