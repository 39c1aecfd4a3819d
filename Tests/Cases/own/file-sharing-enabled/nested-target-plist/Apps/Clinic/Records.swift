import FMDB
import Foundation

func openRecords() -> FMDatabase { FMDatabase(path: NSHomeDirectory() + "/Documents/patients.db") }
