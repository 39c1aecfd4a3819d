// swift-format-ignore-file
import CommonCrypto

final class StreamEncryptor {
    private var cryptor: CCCryptorRef?

    init?(key: [UInt8]) {
        guard CCCryptorCreate(CCOperation(kCCEncrypt), CCAlgorithm(kCCAlgorithmRC4), 0, key, key.count, nil, &cryptor) == kCCSuccess else { return nil } // expect: weak-cipher
    }

    func process(_ chunk: [UInt8]) -> [UInt8] {
        var output = chunk
        var written = 0
        CCCryptorUpdate(cryptor, chunk, chunk.count, &output, chunk.count, &written)
        return output
    }

    deinit { CCCryptorRelease(cryptor) }
}
