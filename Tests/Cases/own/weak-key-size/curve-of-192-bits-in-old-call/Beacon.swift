import Foundation
import Security

func makeBeaconKeys() -> (SecKey?, SecKey?) {
  var publicKey: SecKey?
  var privateKey: SecKey?
  let parameters: NSDictionary = [  // expect: weak-key-size
    kSecAttrKeyType: kSecAttrKeyTypeECSECPrimeRandom, kSecAttrKeySizeInBits: 192,
  ]
  SecKeyGeneratePair(parameters, &publicKey, &privateKey)
  return (publicKey, privateKey)
}
