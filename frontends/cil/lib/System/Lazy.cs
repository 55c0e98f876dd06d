using System.Collections;
using System.Threading;

namespace System
{
    public class Lazy<T>
    {
        Func<T> factory;
        T value;
        Exception failure;
        bool isRunning;

        /// If so, a failure is not kept and the factory may ask for the value.
        readonly bool mayRunAgain;

        public Lazy(Func<T> factory) : this(factory, LazyThreadSafetyMode.None) { }
        public Lazy(Func<T> factory, bool isThreadSafe) : this(factory) { }

        public Lazy(Func<T> factory, LazyThreadSafetyMode mode)
        {
            this.factory = factory ?? throw Fail.Null("valueFactory");
            if ((uint)mode > 2) throw Fail.Range("mode", "The mode argument specifies an invalid value.");
            mayRunAgain = mode == LazyThreadSafetyMode.PublicationOnly;
        }

        public bool IsValueCreated => factory == null;
        public T Value => factory == null ? value : Create();
        public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

        T Create()
        {
            if (failure != null) throw failure;
            try
            {
                if (isRunning) throw Fail.Invalid("ValueFactory attempted to access the Value property of this instance.");
                isRunning = !mayRunAgain;
                T made = factory();
                if (factory != null) value = made;
                factory = null;
                return value;
            }
            catch (Exception cause) when (!mayRunAgain)
            {
                failure = cause;
                throw;
            }
        }
    }
}

namespace System.Threading
{
    public enum LazyThreadSafetyMode { None, PublicationOnly, ExecutionAndPublication }
}
