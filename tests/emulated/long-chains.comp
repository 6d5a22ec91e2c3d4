// Chains of 200 arms translate, whether the arms return or are a chain of ?: operators.
// vulkan: lavapipe gets branches nested this deep wrong; the expected values were worked out on paper.
#version 450
#include "../run/case.glsl"
uint pick(uint k) {
  if (k == 0u) return 0u;
  else if (k == 1u) return 7u;
  else if (k == 2u) return 14u;
  else if (k == 3u) return 21u;
  else if (k == 4u) return 28u;
  else if (k == 5u) return 35u;
  else if (k == 6u) return 42u;
  else if (k == 7u) return 49u;
  else if (k == 8u) return 56u;
  else if (k == 9u) return 63u;
  else if (k == 10u) return 70u;
  else if (k == 11u) return 77u;
  else if (k == 12u) return 84u;
  else if (k == 13u) return 91u;
  else if (k == 14u) return 98u;
  else if (k == 15u) return 105u;
  else if (k == 16u) return 112u;
  else if (k == 17u) return 119u;
  else if (k == 18u) return 126u;
  else if (k == 19u) return 133u;
  else if (k == 20u) return 140u;
  else if (k == 21u) return 147u;
  else if (k == 22u) return 154u;
  else if (k == 23u) return 161u;
  else if (k == 24u) return 168u;
  else if (k == 25u) return 175u;
  else if (k == 26u) return 182u;
  else if (k == 27u) return 189u;
  else if (k == 28u) return 196u;
  else if (k == 29u) return 203u;
  else if (k == 30u) return 210u;
  else if (k == 31u) return 217u;
  else if (k == 32u) return 224u;
  else if (k == 33u) return 231u;
  else if (k == 34u) return 238u;
  else if (k == 35u) return 245u;
  else if (k == 36u) return 252u;
  else if (k == 37u) return 259u;
  else if (k == 38u) return 266u;
  else if (k == 39u) return 273u;
  else if (k == 40u) return 280u;
  else if (k == 41u) return 287u;
  else if (k == 42u) return 294u;
  else if (k == 43u) return 301u;
  else if (k == 44u) return 308u;
  else if (k == 45u) return 315u;
  else if (k == 46u) return 322u;
  else if (k == 47u) return 329u;
  else if (k == 48u) return 336u;
  else if (k == 49u) return 343u;
  else if (k == 50u) return 350u;
  else if (k == 51u) return 357u;
  else if (k == 52u) return 364u;
  else if (k == 53u) return 371u;
  else if (k == 54u) return 378u;
  else if (k == 55u) return 385u;
  else if (k == 56u) return 392u;
  else if (k == 57u) return 399u;
  else if (k == 58u) return 406u;
  else if (k == 59u) return 413u;
  else if (k == 60u) return 420u;
  else if (k == 61u) return 427u;
  else if (k == 62u) return 434u;
  else if (k == 63u) return 441u;
  else if (k == 64u) return 448u;
  else if (k == 65u) return 455u;
  else if (k == 66u) return 462u;
  else if (k == 67u) return 469u;
  else if (k == 68u) return 476u;
  else if (k == 69u) return 483u;
  else if (k == 70u) return 490u;
  else if (k == 71u) return 497u;
  else if (k == 72u) return 504u;
  else if (k == 73u) return 511u;
  else if (k == 74u) return 518u;
  else if (k == 75u) return 525u;
  else if (k == 76u) return 532u;
  else if (k == 77u) return 539u;
  else if (k == 78u) return 546u;
  else if (k == 79u) return 553u;
  else if (k == 80u) return 560u;
  else if (k == 81u) return 567u;
  else if (k == 82u) return 574u;
  else if (k == 83u) return 581u;
  else if (k == 84u) return 588u;
  else if (k == 85u) return 595u;
  else if (k == 86u) return 602u;
  else if (k == 87u) return 609u;
  else if (k == 88u) return 616u;
  else if (k == 89u) return 623u;
  else if (k == 90u) return 630u;
  else if (k == 91u) return 637u;
  else if (k == 92u) return 644u;
  else if (k == 93u) return 651u;
  else if (k == 94u) return 658u;
  else if (k == 95u) return 665u;
  else if (k == 96u) return 672u;
  else if (k == 97u) return 679u;
  else if (k == 98u) return 686u;
  else if (k == 99u) return 693u;
  else if (k == 100u) return 700u;
  else if (k == 101u) return 707u;
  else if (k == 102u) return 714u;
  else if (k == 103u) return 721u;
  else if (k == 104u) return 728u;
  else if (k == 105u) return 735u;
  else if (k == 106u) return 742u;
  else if (k == 107u) return 749u;
  else if (k == 108u) return 756u;
  else if (k == 109u) return 763u;
  else if (k == 110u) return 770u;
  else if (k == 111u) return 777u;
  else if (k == 112u) return 784u;
  else if (k == 113u) return 791u;
  else if (k == 114u) return 798u;
  else if (k == 115u) return 805u;
  else if (k == 116u) return 812u;
  else if (k == 117u) return 819u;
  else if (k == 118u) return 826u;
  else if (k == 119u) return 833u;
  else if (k == 120u) return 840u;
  else if (k == 121u) return 847u;
  else if (k == 122u) return 854u;
  else if (k == 123u) return 861u;
  else if (k == 124u) return 868u;
  else if (k == 125u) return 875u;
  else if (k == 126u) return 882u;
  else if (k == 127u) return 889u;
  else if (k == 128u) return 896u;
  else if (k == 129u) return 903u;
  else if (k == 130u) return 910u;
  else if (k == 131u) return 917u;
  else if (k == 132u) return 924u;
  else if (k == 133u) return 931u;
  else if (k == 134u) return 938u;
  else if (k == 135u) return 945u;
  else if (k == 136u) return 952u;
  else if (k == 137u) return 959u;
  else if (k == 138u) return 966u;
  else if (k == 139u) return 973u;
  else if (k == 140u) return 980u;
  else if (k == 141u) return 987u;
  else if (k == 142u) return 994u;
  else if (k == 143u) return 1001u;
  else if (k == 144u) return 1008u;
  else if (k == 145u) return 1015u;
  else if (k == 146u) return 1022u;
  else if (k == 147u) return 1029u;
  else if (k == 148u) return 1036u;
  else if (k == 149u) return 1043u;
  else if (k == 150u) return 1050u;
  else if (k == 151u) return 1057u;
  else if (k == 152u) return 1064u;
  else if (k == 153u) return 1071u;
  else if (k == 154u) return 1078u;
  else if (k == 155u) return 1085u;
  else if (k == 156u) return 1092u;
  else if (k == 157u) return 1099u;
  else if (k == 158u) return 1106u;
  else if (k == 159u) return 1113u;
  else if (k == 160u) return 1120u;
  else if (k == 161u) return 1127u;
  else if (k == 162u) return 1134u;
  else if (k == 163u) return 1141u;
  else if (k == 164u) return 1148u;
  else if (k == 165u) return 1155u;
  else if (k == 166u) return 1162u;
  else if (k == 167u) return 1169u;
  else if (k == 168u) return 1176u;
  else if (k == 169u) return 1183u;
  else if (k == 170u) return 1190u;
  else if (k == 171u) return 1197u;
  else if (k == 172u) return 1204u;
  else if (k == 173u) return 1211u;
  else if (k == 174u) return 1218u;
  else if (k == 175u) return 1225u;
  else if (k == 176u) return 1232u;
  else if (k == 177u) return 1239u;
  else if (k == 178u) return 1246u;
  else if (k == 179u) return 1253u;
  else if (k == 180u) return 1260u;
  else if (k == 181u) return 1267u;
  else if (k == 182u) return 1274u;
  else if (k == 183u) return 1281u;
  else if (k == 184u) return 1288u;
  else if (k == 185u) return 1295u;
  else if (k == 186u) return 1302u;
  else if (k == 187u) return 1309u;
  else if (k == 188u) return 1316u;
  else if (k == 189u) return 1323u;
  else if (k == 190u) return 1330u;
  else if (k == 191u) return 1337u;
  else if (k == 192u) return 1344u;
  else if (k == 193u) return 1351u;
  else if (k == 194u) return 1358u;
  else if (k == 195u) return 1365u;
  else if (k == 196u) return 1372u;
  else if (k == 197u) return 1379u;
  else if (k == 198u) return 1386u;
  else if (k == 199u) return 1393u;
  return 1u;
}
uint choose(uint k) {
  return k == 0u ? U(0) :
    k == 1u ? U(1) :
    k == 2u ? U(2) :
    k == 3u ? U(3) :
    k == 4u ? U(4) :
    k == 5u ? U(5) :
    k == 6u ? U(6) :
    k == 7u ? U(7) :
    k == 8u ? U(8) :
    k == 9u ? U(9) :
    k == 10u ? U(10) :
    k == 11u ? U(11) :
    k == 12u ? U(12) :
    k == 13u ? U(13) :
    k == 14u ? U(14) :
    k == 15u ? U(15) :
    k == 16u ? U(16) :
    k == 17u ? U(17) :
    k == 18u ? U(18) :
    k == 19u ? U(19) :
    k == 20u ? U(20) :
    k == 21u ? U(21) :
    k == 22u ? U(22) :
    k == 23u ? U(23) :
    k == 24u ? U(24) :
    k == 25u ? U(25) :
    k == 26u ? U(26) :
    k == 27u ? U(27) :
    k == 28u ? U(28) :
    k == 29u ? U(29) :
    k == 30u ? U(30) :
    k == 31u ? U(31) :
    k == 32u ? U(32) :
    k == 33u ? U(33) :
    k == 34u ? U(34) :
    k == 35u ? U(35) :
    k == 36u ? U(36) :
    k == 37u ? U(37) :
    k == 38u ? U(38) :
    k == 39u ? U(39) :
    k == 40u ? U(40) :
    k == 41u ? U(41) :
    k == 42u ? U(42) :
    k == 43u ? U(43) :
    k == 44u ? U(44) :
    k == 45u ? U(45) :
    k == 46u ? U(46) :
    k == 47u ? U(47) :
    k == 48u ? U(48) :
    k == 49u ? U(49) :
    k == 50u ? U(50) :
    k == 51u ? U(51) :
    k == 52u ? U(52) :
    k == 53u ? U(53) :
    k == 54u ? U(54) :
    k == 55u ? U(55) :
    k == 56u ? U(56) :
    k == 57u ? U(57) :
    k == 58u ? U(58) :
    k == 59u ? U(59) :
    k == 60u ? U(0) :
    k == 61u ? U(1) :
    k == 62u ? U(2) :
    k == 63u ? U(3) :
    k == 64u ? U(4) :
    k == 65u ? U(5) :
    k == 66u ? U(6) :
    k == 67u ? U(7) :
    k == 68u ? U(8) :
    k == 69u ? U(9) :
    k == 70u ? U(10) :
    k == 71u ? U(11) :
    k == 72u ? U(12) :
    k == 73u ? U(13) :
    k == 74u ? U(14) :
    k == 75u ? U(15) :
    k == 76u ? U(16) :
    k == 77u ? U(17) :
    k == 78u ? U(18) :
    k == 79u ? U(19) :
    k == 80u ? U(20) :
    k == 81u ? U(21) :
    k == 82u ? U(22) :
    k == 83u ? U(23) :
    k == 84u ? U(24) :
    k == 85u ? U(25) :
    k == 86u ? U(26) :
    k == 87u ? U(27) :
    k == 88u ? U(28) :
    k == 89u ? U(29) :
    k == 90u ? U(30) :
    k == 91u ? U(31) :
    k == 92u ? U(32) :
    k == 93u ? U(33) :
    k == 94u ? U(34) :
    k == 95u ? U(35) :
    k == 96u ? U(36) :
    k == 97u ? U(37) :
    k == 98u ? U(38) :
    k == 99u ? U(39) :
    k == 100u ? U(40) :
    k == 101u ? U(41) :
    k == 102u ? U(42) :
    k == 103u ? U(43) :
    k == 104u ? U(44) :
    k == 105u ? U(45) :
    k == 106u ? U(46) :
    k == 107u ? U(47) :
    k == 108u ? U(48) :
    k == 109u ? U(49) :
    k == 110u ? U(50) :
    k == 111u ? U(51) :
    k == 112u ? U(52) :
    k == 113u ? U(53) :
    k == 114u ? U(54) :
    k == 115u ? U(55) :
    k == 116u ? U(56) :
    k == 117u ? U(57) :
    k == 118u ? U(58) :
    k == 119u ? U(59) :
    k == 120u ? U(0) :
    k == 121u ? U(1) :
    k == 122u ? U(2) :
    k == 123u ? U(3) :
    k == 124u ? U(4) :
    k == 125u ? U(5) :
    k == 126u ? U(6) :
    k == 127u ? U(7) :
    k == 128u ? U(8) :
    k == 129u ? U(9) :
    k == 130u ? U(10) :
    k == 131u ? U(11) :
    k == 132u ? U(12) :
    k == 133u ? U(13) :
    k == 134u ? U(14) :
    k == 135u ? U(15) :
    k == 136u ? U(16) :
    k == 137u ? U(17) :
    k == 138u ? U(18) :
    k == 139u ? U(19) :
    k == 140u ? U(20) :
    k == 141u ? U(21) :
    k == 142u ? U(22) :
    k == 143u ? U(23) :
    k == 144u ? U(24) :
    k == 145u ? U(25) :
    k == 146u ? U(26) :
    k == 147u ? U(27) :
    k == 148u ? U(28) :
    k == 149u ? U(29) :
    k == 150u ? U(30) :
    k == 151u ? U(31) :
    k == 152u ? U(32) :
    k == 153u ? U(33) :
    k == 154u ? U(34) :
    k == 155u ? U(35) :
    k == 156u ? U(36) :
    k == 157u ? U(37) :
    k == 158u ? U(38) :
    k == 159u ? U(39) :
    k == 160u ? U(40) :
    k == 161u ? U(41) :
    k == 162u ? U(42) :
    k == 163u ? U(43) :
    k == 164u ? U(44) :
    k == 165u ? U(45) :
    k == 166u ? U(46) :
    k == 167u ? U(47) :
    k == 168u ? U(48) :
    k == 169u ? U(49) :
    k == 170u ? U(50) :
    k == 171u ? U(51) :
    k == 172u ? U(52) :
    k == 173u ? U(53) :
    k == 174u ? U(54) :
    k == 175u ? U(55) :
    k == 176u ? U(56) :
    k == 177u ? U(57) :
    k == 178u ? U(58) :
    k == 179u ? U(59) :
    k == 180u ? U(0) :
    k == 181u ? U(1) :
    k == 182u ? U(2) :
    k == 183u ? U(3) :
    k == 184u ? U(4) :
    k == 185u ? U(5) :
    k == 186u ? U(6) :
    k == 187u ? U(7) :
    k == 188u ? U(8) :
    k == 189u ? U(9) :
    k == 190u ? U(10) :
    k == 191u ? U(11) :
    k == 192u ? U(12) :
    k == 193u ? U(13) :
    k == 194u ? U(14) :
    k == 195u ? U(15) :
    k == 196u ? U(16) :
    k == 197u ? U(17) :
    k == 198u ? U(18) :
    k == 199u ? U(19) : 5u;
}
void main() { put(pick(U(3))); put(pick(U(50) * 3u)); put(pick(U(50) * 9u)); put(choose(U(61))); put(choose(U(60) * 5u)); }
