import CryptoSwift
func seal(_ plain: [UInt8]) throws -> [UInt8] {
    let phrase = "orchard-lamp"
    let cipher = try AES(key: Padding.zeroPadding.add(to: phrase.bytes, blockSize: AES.blockSize), blockMode: ECB()) // expect: hardcoded-crypto-key
    return try cipher.encrypt(plain)
}
